#!/usr/bin/env python3
"""Fits the costs that `negg budget` estimates with, or checks them, on the emulated chips.

`fit` plays generated eggs and writes reference/host/src/budget/chips.json. `check` plays other
generated eggs and the real ones, and fails when an estimate is too far from the emulator.
"""

import argparse
import json
import math
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import product
from os import cpu_count
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from player import (
    CAPTURE,
    CHIPS,
    HERE,
    RESTORE,
    Chip,
    Device,
    Frames,
    Op,
    Step,
    accepted,
    build,
    frames,
    play,
    request,
)
from scipy.optimize import nnls

ROOT = HERE.parents[2]
FIGURES = ROOT / "reference/host/src/budget/chips.json"
CORES = {"cortex-m0+": CHIPS["m0plus"], "cortex-m4": CHIPS["m4"], "rv32imc": CHIPS["rv32"]}
# The player's features, by whether an egg has newer fields, and by the bytes of a pixel.
BUILDS = {"plain": [], "extended": ["extended"]}
DEPTHS = {2: [], 3: ["rgb888"]}
# The seeds of the generated eggs. Every fourth has newer fields. No egg of the check is in the fit.
FITTED, CHECKED = range(160), range(2000, 2036)
TOLERANCE = 0.15
FLASH_TOLERANCE = 0.03
# The first save takes the egg's CRC, which is slow to emulate.
LARGEST_SAVED_EGG = 100_000
# The lines that planning a walk tests are counted roughly, so their cost errs on the high side.
PLANNING_MARGIN = 1.25

Vector = NDArray[np.float64]
Json = dict[str, Any]


@dataclass(frozen=True)
class Series:
    """The frames of one play, or one chore: a row of work for each, and what the emulator took."""

    name: str
    kind: str
    bytes_per_pixel: int
    work: Vector
    times: Vector


@dataclass(frozen=True)
class Run:
    build: str
    series: list[Series]
    stack: int
    span: int
    # The spans and mutations of the player's own storage.
    storage: int


def image(kind: str, depth: int = 2) -> str:
    return "-".join(["player", *BUILDS[kind], *DEPTHS[depth]])


def samples(seeds: range, eggs: Sequence[Path], folder: str) -> tuple[list[str], list[Json]]:
    """The names of the units of work, and what benches/src/bin/samples.rs gives for each egg."""
    command = ["cargo", "run", "--quiet", "--package", "negg-benches", "--bin", "samples", "--"]
    arguments = [folder, str(seeds.start), str(seeds.stop), *(str(egg.resolve()) for egg in eggs)]
    lines = subprocess.check_output([*command, *arguments], cwd=ROOT).splitlines()
    return json.loads(lines[0]), [json.loads(line) for line in lines[1:]]


def measure(chip: Chip, units: int, sample: Json) -> Run:
    egg, profile = Path(sample["egg"]).read_bytes(), sample["device"]
    screen, depth = profile["screen"], profile["bytes_per_pixel"]
    device = Device(
        screen["w"], screen["h"], screen["round"], profile["strip_rows"], sample["spans"]
    )
    is_saved = len(egg) <= LARGEST_SAVED_EGG
    steps, ends = [Step(Op.NEW, sample["seed"])], []
    for each in sample["plays"]:
        steps += [
            request(**step) if isinstance(step, dict) else Step(Op.SKIP, step)
            for step in each["before"]
        ]
        asked = [request(**each["request"])] if each["request"] else []
        steps += [*asked, frames(len(each["work"]), profile["fps"])]
        ends.append(slice(len(steps) - len(asked) - 1, len(steps)))
    steps += [CAPTURE, CAPTURE, RESTORE] * is_saved
    own = "extended" if sample["extended"] else "plain"
    parse, *outcomes = accepted(play(chip, egg, steps, device, image(own, depth)))

    def series(name: str, kind: str, work: list[list[list[float]]], times: list[int]) -> Series:
        rows = np.zeros((len(work), units))
        for row, counts in zip(rows, work, strict=True):
            for unit, count in counts:
                row[int(unit)] += count
        return Series(f"{sample['name']}: {name}", kind, depth, rows, np.array(times, dtype=float))

    load = parse.time + outcomes[0].time
    found = [series("load", "load", [sample["load"]], [load])]
    for each, part in zip(sample["plays"], ends, strict=True):
        played = Frames.of(outcomes[part])
        assert played.pixels == each["pixels"], f"{sample['name']} plays otherwise on {chip.name}"
        found.append(series(each["name"], "frames", each["work"], played.times))
    if is_saved:
        first, later, restore = (outcome.time for outcome in outcomes[-3:])
        times = {
            "first save": first,
            "save": later,
            "load with a save": load + first - later + restore,
        }
        found += [series(name, "saves", [sample[name]], [time]) for name, time in times.items()]
    stack = max(outcome.stack for outcome in [parse, *outcomes])
    return Run(own, found, stack, parse.figure, sum(parse.storage))


def measure_all(seeds: range, eggs: Sequence[Path]) -> tuple[list[str], dict[str, list[Run]]]:
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(cpu_count()) as pool:
        units, listed = samples(seeds, eggs, folder)
        runs = {
            core: pool.map(partial(measure, chip, len(units)), listed)
            for core, chip in CORES.items()
        }
        return units, {core: list(each) for core, each in runs.items()}


def weights(units: list[str], series: Sequence[Series]) -> Vector:
    """The cost of each unit, with 2 and with 3 bytes a pixel, that has the least relative error."""

    def equations(it: Series) -> Vector:
        # The unknowns are each unit's cost, and what a third byte adds to that.
        shares = it.work / it.times[:, None]
        return np.hstack([shares, shares * (it.kind == "frames" and it.bytes_per_pixel == 3)])

    # Most frames are alike, and count once.
    rows = np.vstack([np.unique(equations(it), axis=0) for it in series])
    norms = np.linalg.norm(rows, axis=0).clip(min=1e-12)
    usual, more = np.split(nnls(rows / norms, np.ones(len(rows)), maxiter=10_000)[0] / norms, 2)
    margins = [PLANNING_MARGIN if unit.endswith(("SightRow", "DetourRow")) else 1 for unit in units]
    return np.column_stack([usual * margins, (usual + more) * margins])


def sizes(chip: Chip, kind: str, runs: Sequence[Run]) -> dict[str, int]:
    flash, statics = chip.sizes(image(kind))
    runs = [run for run in runs if run.build == kind]
    stack = max(run.stack for run in runs)
    return {
        "flash": flash,
        "stack": stack,
        "statics": statics - runs[0].storage,
        "span": runs[0].span,
    }


def fit() -> None:
    units, runs = measure_all(FITTED, [])
    figures = {}
    for core, chip in CORES.items():
        measured = {kind: sizes(chip, kind, runs[core]) for kind in BUILDS}
        for each in measured.values():
            # Room for an egg or a request that goes a little deeper than any of these.
            each["stack"] = math.ceil(each["stack"] * 1.05 / 64) * 64
        costs = weights(units, [it for run in runs[core] for it in run.series]).round(2).tolist()
        figures[core] = {
            "counts": chip.unit,
            **measured,
            "weights": dict(zip(units, costs, strict=True)),
        }
    text = json.dumps(figures, indent=1)
    FIGURES.write_text(
        text.replace("[\n    ", "[").replace(",\n    ", ", ").replace("\n   ]", "]") + "\n"
    )


def problems(core: str, figures: Json, units: list[str], runs: Sequence[Run]) -> Iterator[str]:
    """Prints the errors of the estimates for one core, and gives those that are too large."""
    costs = np.array([figures["weights"][unit] for unit in units])
    errors: dict[str, list[float]] = {"frames": [], "worst frames": [], "load": [], "saves": []}
    for series in (it for run in runs for it in run.series):
        estimates = series.work @ costs[:, series.bytes_per_pixel - 2]
        mean, worst = (
            estimates.sum() / series.times.sum() - 1,
            estimates.max() / series.times.max() - 1,
        )
        errors[series.kind].append(mean)
        if abs(mean) > TOLERANCE:
            yield f"{core}, {series.name}: the mean is {mean:+.0%} off"
        if series.kind == "frames":
            errors["worst frames"].append(worst)
            if worst < -TOLERANCE:
                yield f"{core}, {series.name}: the worst frame is {worst:+.0%} off"
    for kind, found in errors.items():
        spread = (
            f"{min(found):+6.1%} to {max(found):+6.1%}, typically {np.median(np.abs(found)):.1%}"
        )
        print(f"{core:<11}{kind:<13}{len(found):>4} estimates: {spread}")

    for kind in BUILDS:
        found_sizes = sizes(CORES[core], kind, runs)
        yield from size_problems(f"{core}, {kind}", found_sizes, figures[kind])


def size_problems(core: str, measured: dict[str, int], figures: Json) -> Iterator[str]:
    ram, said = (it["stack"] + it["statics"] for it in (measured, figures))
    if not ram <= said <= ram * (1 + TOLERANCE) or measured["span"] != figures["span"]:
        yield f"{core}: stack and statics are {ram:,} bytes, not {said:,}, or a span has changed"
    if not math.isclose(measured["flash"], figures["flash"], rel_tol=FLASH_TOLERANCE):
        yield f"{core}: the player has {measured['flash']:,} bytes, not {figures['flash']:,}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=["fit", "check"], help="a fit ends with the check")
    parser.add_argument("eggs", nargs="*", type=Path, help="to check, beside the base pets")
    args = parser.parse_args()
    for kind, depth in product(BUILDS, DEPTHS):
        features = ",".join(BUILDS[kind] + DEPTHS[depth])
        build(options=["--bin", image(kind, depth), "--features", features])
    if args.job == "fit":
        fit()
    units, runs = measure_all(CHECKED, [*sorted(ROOT.glob("pets/*.egg")), *args.eggs])
    figures = json.loads(FIGURES.read_text())
    found = [it for core in CORES for it in problems(core, figures[core], units, runs[core])]
    if found:
        sys.exit("\n".join([*found, "After a change to the core, run `calibrate.py fit`."]))


if __name__ == "__main__":
    main()
