#!/usr/bin/env python3
"""Builds the port with each mistake, and shows that the first case to fail cites its rule.

A mistake is a patch in this folder whose first line is "RULE: what the porter did".
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

MISTAKES = Path(__file__).resolve().parent

ADVICE = """
Only the first case to fail counts, so this check depends on the order of the suite's cases.
MISLEADS: the case named fails first, and does not cite the rule. If you added or moved that case,
  put it after the cases of that rule, or have it cite the rule if it does test it.
SURVIVES: no case fails. Add one for the rule."""


class Failure(NamedTuple):
    case: str
    rules: list[str]


def build(port: Path) -> None:
    # A mistake may leave a variable unused, so warnings are off.
    subprocess.run(["make", "-s", "STRICT=-std=c99 -w"], cwd=port, check=True)


def first_failure(negg: Path, port: Path) -> Failure | None:
    command = [str(negg), "--json", "conform", "--fail-fast", "--", "build/port"]
    run = subprocess.run(command, cwd=port, capture_output=True, check=False)
    report = json.loads(run.stdout)
    for case in report.get("cases", []):
        if case["outcome"] == "failed":
            return Failure(case["name"], case["rules"])
    if run.returncode != 0:
        raise SystemExit(f"The suite did not run: {report.get('problems', report)}")
    return None


def with_mistake(sound: Path, patch: Path) -> Path:
    port = shutil.copytree(sound, sound.with_name(patch.stem))
    command = ["patch", "--silent", "--batch", "--forward", "-p1", "--fuzz=0", "-i", str(patch)]
    if subprocess.run(command, cwd=port, check=False).returncode != 0:
        raise SystemExit(f"{patch.name} no longer applies: make the mistake again in today's code.")
    build(port)
    return port


def search(negg: Path, sound: Path, patch: Path, runs: int) -> tuple[bool, str]:
    """Whether `negg diff` comes upon the mistake, and a line that says so."""
    command = [str(negg), "--json", "diff", f"--runs={runs}", "--shrink=0", "--", "build/port"]
    run = subprocess.run(command, cwd=with_mistake(sound, patch), capture_output=True, check=False)
    if difference := json.loads(run.stdout)["difference"]:
        return True, f"found    {patch.stem:28} in scenario {difference['run']}"
    return False, f"MISSED   {patch.stem}"


def judge(negg: Path, sound: Path, patch: Path) -> tuple[bool, str]:
    """Whether the suite points at the mistake, and a line that says so."""
    rule = patch.read_text(encoding="utf-8").partition(":")[0]
    failure = first_failure(negg, with_mistake(sound, patch))
    if failure is None:
        return False, f"SURVIVES {patch.stem:28} {rule}"
    cited = rule in failure.rules
    verdict = "caught" if cited else "MISLEADS"
    rules = " ".join(failure.rules)
    return cited, f"{verdict:8} {patch.stem:28} {rule:9} {failure.case} ({rules})"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("negg", type=Path, help="the negg command")
    parser.add_argument("patches", type=Path, nargs="*", help="default: all")
    parser.add_argument("--diff", type=int, metavar="RUNS", help="try negg diff, not the suite")
    args = parser.parse_args()
    negg = Path(shutil.which(args.negg) or parser.error(f"cannot run {args.negg}")).resolve()
    patches = [patch.resolve() for patch in args.patches] or sorted(MISTAKES.glob("*.patch"))

    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        sound = Path(scratch, "no mistake")
        shutil.copytree(MISTAKES.parent, sound, ignore=shutil.ignore_patterns("build", "mistakes"))
        build(sound)
        if failure := first_failure(negg, sound):
            print(f"The port fails {failure.case} with no mistake.")
            return 1
        caught = 0
        attempt = partial(search, runs=args.diff) if args.diff else judge
        for is_caught, line in pool.map(lambda patch: attempt(negg, sound, patch), patches):
            print(line, flush=True)
            caught += is_caught
    means = "negg diff" if args.diff else "a first failure that cites their rule"
    print(f"{caught} of {len(patches)} are caught by {means}.")
    if caught == len(patches):
        return 0
    if not args.diff:
        print(ADVICE)
    return 1


if __name__ == "__main__":
    sys.exit(main())
