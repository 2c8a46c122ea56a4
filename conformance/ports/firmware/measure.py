#!/usr/bin/env python3
"""Prints what the player costs on each chip, and fails when a figure is over its limit.

The limits are in limits.csv, by the egg's file name.
"""

import argparse
import csv
import math
import sys
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from pathlib import Path

from player import CHIPS, HERE, Chip, PlayerError, build, cost

LIMITS = HERE / "limits.csv"
# What a limit leaves for another version of the compiler.
HEADROOM = 1.05

Rows = dict[str, int]
Columns = dict[str, Rows]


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


def table(title: str, columns: Columns) -> str:
    """In Markdown, as docs/firmware.md has it."""
    lines = [f"| {title:<24} |" + "".join(f" {CHIPS[key].name:>11} |" for key in columns)]
    lines.append(f"|{'-' * 26}|" + f"{'-' * 12}:|" * len(columns))
    for row in next(iter(columns.values())):
        lines.append(f"| {row:<24} |" + "".join(f" {it[row]:>11,} |" for it in columns.values()))
    return "\n".join(lines) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("eggs", nargs="*", type=Path, default=[HERE.parents[2] / "pets/goose.egg"])
    parser.add_argument("--chip", action="append", choices=CHIPS, help="only this one")
    parser.add_argument("--record", action="store_true", help="set the limits from these figures")
    args = parser.parse_args()
    chips = {key: CHIPS[key] for key in args.chip or CHIPS}
    build(list(chips.values()))

    print("Sizes are bytes. Times are", ", ".join(f"{c.name} {c.unit}" for c in chips.values()))
    tables = {"images": {key: rows_of_images(chip) for key, chip in chips.items()}}
    print("\n" + table("images", tables["images"]))
    problems = []
    with ThreadPoolExecutor(cpu_count()) as pool:
        runs = {
            egg: {key: pool.submit(rows_of_egg, chip, egg) for key, chip in chips.items()}
            for egg in args.eggs
        }
        for egg, columns in runs.items():
            try:
                tables[egg.name] = {key: run.result() for key, run in columns.items()}
                print(table(egg.name, tables[egg.name]), flush=True)
            except (PlayerError, OSError) as error:
                problems.append(f"{egg}: {error}")

    limits = list(csv.DictReader(LIMITS.read_text().splitlines()))
    for line in limits:
        for key, rows in tables.get(line["table"], {}).items():
            figure = rows[line["row"]]
            if args.record:
                line[key] = math.ceil(figure * HEADROOM / 100) * 100
            elif figure > int(line[key]):
                what = f"{line['table']}, {CHIPS[key].name}, {line['row']}"
                problems.append(f"{what}: {figure:,} is over {int(line[key]):,}")
    if args.record:
        with LIMITS.open("w") as file:
            writer = csv.DictWriter(file, list(limits[0]), lineterminator="\n")
            writer.writeheader()
            writer.writerows(limits)
    if problems:
        sys.exit("\n".join(problems))


if __name__ == "__main__":
    main()
