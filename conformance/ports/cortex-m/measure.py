#!/usr/bin/env python3
"""Measures the firmware under QEMU, and fails when a figure is over its limit.

Build first: `cargo build --release`, here and in the repository's root.
"""

import argparse
import json
import math
import shutil
import struct
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
NEGG = ROOT / "target/release/negg"
IMAGES = HERE / "target/thumbv7em-none-eabi/release"
# One nanosecond of the board's clock for each instruction, and none while it sleeps.
COUNTING = ["-icount", "shift=0,sleep=off"]
PSRAM = 0x2100_0000
SCREEN = (280, 240)

MAX_FLASH = 128_000
MAX_RAM = 24_000
MAX_TICK = 240_000
# What a tick may spend around planning a leg.
TICK_BESIDE_PLAN = 5_000
# How far `negg budget` may overestimate the heap and the stack.
MAX_OVERESTIMATE = 1.35

Corners = list[tuple[int, int]]


def run(*command: object) -> str:
    done = subprocess.run(
        [str(word) for word in command],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=300,
        check=False,
    )
    if done.returncode != 0:
        sys.exit(f"{command} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def flash(image: str) -> int:
    """Code, constants and the first values of statics."""
    text, data = run("size", IMAGES / image).splitlines()[1].split()[:2]
    return int(text) + int(data)


def play(egg: Path, scratch: Path) -> dict[str, int]:
    """What the player image reports for `egg`."""
    job, data = scratch / "job", egg.read_bytes()
    job.write_bytes(struct.pack("<IHH", len(data), *SCREEN) + data)
    loader = f"loader,file={job},addr={PSRAM},force-raw=on"
    output = run(HERE / "qemu", IMAGES / "player", *COUNTING, "-device", loader)
    if not output.endswith('"done":1}\n'):
        sys.exit(f"{egg}: {output}")
    figures: dict[str, int] = json.loads(output)
    return figures


def bench(egg: Path) -> list[dict[str, Any]]:
    port = [HERE / "qemu", IMAGES / "port", *COUNTING]
    waits = ["--timeout=60", "--exit-timeout=0.1"]
    report = json.loads(run(NEGG, "bench", "--json", *waits, "--egg", egg, "--", *port))
    workloads: list[dict[str, Any]] = report["workloads"]
    return workloads


def comb(teeth: int, slant: int) -> Corners:
    """Teeth that hang from a bar along the top."""
    corners = [(276, 2), (2, 2)]
    for tooth in range(teeth):
        left = 2 + (272 - slant) * tooth // teeth
        width = max(2, 136 // teeth)
        corners += [
            (left, 10),
            (left + slant, 238),
            (left + slant + width, 238),
            (left + width, 10),
        ]
    return corners


def winding(lanes: int) -> Corners:
    """One corridor that crosses the whole screen again and again."""
    walls = [(4 + 232 * (wall + 1) // lanes, wall % 2 == 0) for wall in range(lanes - 1)]
    right = [(x, y + dy) for y, on_right in walls if on_right for x, dy in notch(278, 8)]
    left = [(x, y + dy) for y, on_right in walls if not on_right for x, dy in notch(2, 272)]
    return [(2, 2), (278, 2), *right, (278, 239), (2, 239), *reversed(left)]


def notch(side: int, depth: int) -> Corners:
    return [(side, 0), (depth, 0), (depth, 1), (side, 1)]


def ellipse(turns: float, size: float) -> tuple[int, int]:
    angle = 2 * math.pi * turns
    return round(140 + 138 * size * math.cos(angle)), round(120 + 118 * size * math.sin(angle))


def spiral(turns: int) -> Corners:
    def edge(inset: float) -> Corners:
        return [ellipse(turns * n / 127, 1 - inset - 0.85 * n / 127) for n in range(128)]

    return edge(0) + edge(0.6 / turns)[::-1]


def star(core: float) -> Corners:
    return [ellipse(n / 256, core if n % 2 else 1) for n in range(256)]


def spikes() -> Corners:
    """An open floor with thin spikes by home, so that long lines fail only at their far end."""
    edge = [(x, 4 + 3 * n + dy) for n in range(63) for x, dy in notch(2, 12)]
    return [(278, 239), (278, 2), (2, 2), *edge, (2, 239)]


# Each floor, and its home.
FLOORS = {
    "comb": (comb(63, 0), (3, 3)),
    "slanted comb": (comb(63, 30), (3, 3)),
    "winding": (winding(64), (3, 3)),
    "spiral": (spiral(6), (3, 3)),
    "star": (star(0.2), (140, 120)),
    "burr": (star(0.9), (3, 3)),
    "spikes": (spikes(), (3, 3)),
}


def mazes(scratch: Path) -> Iterator[tuple[str, Path]]:
    """For each floor, an egg whose pet is one pixel, so that it reaches every corner."""
    pet = scratch / "pet"
    shutil.copytree(HERE / "speck", pet)
    for name, (floor, home) in FLOORS.items():
        assert 250 <= len(floor) <= 256, name
        scene = {"background": "scene.png", "scale": 1, "floor": floor, "home": home}
        (pet / "pet.json").write_text(json.dumps({"name": name, "scale": 1, "scene": scene}))
        run(NEGG, "pack", pet, "-o", scratch / "maze.egg")
        yield name, scratch / "maze.egg"


class Report:
    """Prints rows, and keeps what is over its limit."""

    def __init__(self) -> None:
        self.problems: list[str] = []

    def at_most(self, what: str, figure: float, limit: float) -> None:
        if figure > limit:
            self.problems.append(f"{what}: {figure:,.0f} is over {limit:,.0f}")

    def played(self, name: str, egg: Path, scratch: Path) -> int:
        """Prints the row of `egg`, checks what holds for any egg, and gives its RAM."""
        got = play(egg, scratch)
        used = got["heap"] + got["stack"]
        tick = max(got["worst_tick"], got["worst_plan"] + TICK_BESIDE_PLAN)
        budget = subprocess.run([NEGG, "budget", egg, "--json"], capture_output=True, check=False)
        ram = json.loads(budget.stdout)["ram"]
        estimate = ram["heap"] + ram["stack"]
        row = [got["spans"], got["heap"], got["stack"], used + got["strip"], estimate, got["parse"]]
        row += [got["stage"], got["capture"], got["restore"], tick]
        print(f"{name:<18}" + "".join(f"{figure:>11,}" for figure in row), flush=True)
        if name in FLOORS and got["spans"] < 200:
            self.problems.append(f"{name}: home is cut off from most of the floor")
        self.at_most(f"{name}: the worst tick", tick, MAX_TICK)
        self.at_most(f"{name}: heap and stack, against negg budget", used, estimate)
        self.at_most(f"{name}: negg budget's estimate", estimate, used * MAX_OVERESTIMATE)
        return used + got["strip"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("eggs", nargs="*", type=Path, help="typical eggs, held to the RAM limit")
    parser.add_argument("--bench", nargs="+", default=[], type=Path, help="eggs to count frames of")
    args = parser.parse_args()
    report = Report()

    print(f"flash: the core {flash('player'):,} bytes, the port {flash('port'):,}\n")
    report.at_most("the core's flash", flash("player"), MAX_FLASH)
    heads = "spans heap stack RAM estimate parse stage capture restore worst-tick"
    print(" " * 18 + "".join(f"{head:>11}" for head in heads.split()))
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        for egg in args.eggs:
            report.at_most(f"{egg}: RAM", report.played(egg.name, egg, scratch), MAX_RAM)
        for name, egg in mazes(scratch):
            report.played(name, egg, scratch)

    for egg in args.bench:
        heads = "tick worst frame worst"
        print(f"\n{egg.name:<18}" + "".join(f"{head:>11}" for head in heads.split()))
        for row in bench(egg):
            counts = [
                row[what][how] for what in ("tick_ns", "frame_ns") for how in ("mean", "worst")
            ]
            print(f"{row['name']:<18}" + "".join(f"{count:>11,}" for count in counts), flush=True)
    if report.problems:
        sys.exit("\n".join(["", *report.problems]))


if __name__ == "__main__":
    main()
