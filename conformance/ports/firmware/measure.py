#!/usr/bin/env python3
"""Prints what the player costs on each chip, and fails when a figure is over its limit.

The limits are in limits.json, by the egg's file name.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from os import cpu_count
from pathlib import Path

from player import CHIPS, HERE, Chip, PlayerError, build, cost

Rows = dict[str, int]


def rows_of_images(chip: Chip) -> Rows:
    flash, statics = chip.sizes("player")
    return {
        "flash": flash,
        "flash without saves": chip.sizes("player-no-saves")[0],
        "statics": statics,
    }


def rows_of_egg(chip: Chip, egg: Path) -> Rows:
    measured = cost(chip, egg)
    return {
        "RAM, default storage": measured.ram,
        "RAM, least storage": measured.least_ram,
        "spans": measured.spans,
        "stack": max(measured.stacks.values()),
        **{f"stack in {step}": depth for step, depth in measured.stacks.items()},
        "parse": measured.parse,
        "stage": measured.stage,
        "first capture": measured.first_capture,
        "capture": measured.capture,
        "restore in place": measured.restore,
        "restore with its stage": measured.restore_with_stage,
        **{f"{name}, mean": frames.mean for name, frames in measured.frames.items()},
        **{f"{name}, worst": frames.worst for name, frames in measured.frames.items()},
    }


def table(title: str, columns: dict[str, Rows]) -> str:
    lines = [f"{title:<26}" + "".join(f"{CHIPS[key].name:>13}" for key in columns)]
    for row in next(iter(columns.values())):
        lines.append(f"  {row:<24}" + "".join(f"{rows[row]:>13,}" for rows in columns.values()))
    return "\n".join(lines) + "\n"


def excesses(title: str, columns: dict[str, Rows]) -> Iterator[str]:
    limits = json.loads((HERE / "limits.json").read_text())
    for_any = {} if title == "images" else limits["any egg"]
    for row, limit in (for_any | limits.get(title, {})).items():
        for key, rows in columns.items():
            if rows[row] > limit[key]:
                yield f"{title}, {CHIPS[key].name}: {row} is {rows[row]:,}, over {limit[key]:,}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("eggs", nargs="*", type=Path, default=[HERE.parents[2] / "pets/goose.egg"])
    parser.add_argument("--chip", action="append", choices=CHIPS, help="only this one")
    args = parser.parse_args()
    chips = {key: CHIPS[key] for key in args.chip or CHIPS}
    build(list(chips.values()))

    print("Sizes are bytes. Times are", ", ".join(f"{c.name} {c.unit}" for c in chips.values()))
    images = {key: rows_of_images(chip) for key, chip in chips.items()}
    print("\n" + table("images", images))
    problems = list(excesses("images", images))
    with ThreadPoolExecutor(cpu_count()) as pool:
        runs = {
            (egg, key): pool.submit(rows_of_egg, chips[key], egg)
            for egg, key in product(args.eggs, chips)
        }
        for egg in args.eggs:
            try:
                columns = {key: runs[egg, key].result() for key in chips}
            except (PlayerError, OSError) as error:
                problems.append(f"{egg}: {error}")
                continue
            print(table(egg.name, columns), flush=True)
            problems += excesses(egg.name, columns)
    if problems:
        sys.exit("\n".join(problems))


if __name__ == "__main__":
    main()
