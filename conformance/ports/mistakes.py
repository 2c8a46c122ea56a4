#!/usr/bin/env python3
"""Makes each of a port's mistakes in a copy of it, and shows that a case of its rule fails.

A mistake is a patch in PORT/mistakes whose first line is "RULE: what the porter did".
With --rank, it also counts how often "rules to look at first" names that rule.
"""

import argparse
import json
import math
import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

HERE = Path(__file__).resolve().parent

ADVICE = """
MISLEADS: the case named fails first, and does not cite the rule. If you added or moved that case,
  put it after the cases of that rule, or have it cite the rule if it does test it.
SURVIVES: no case fails. Add one for the rule."""


# The least share of the mistakes whose rule is among the first 1 and the first 3 suspects.
RANK_TARGETS = {1: 0.80, 3: 0.95}


class Port(NamedTuple):
    command: list[str]
    build: list[str] | None = None
    # A port that takes seconds over the suite is given the cases of the mistake's rule first.
    is_slow: bool = False


PORTS = {
    # A mistake may leave a variable unused, so warnings are off.
    "c": Port(["build/port"], build=["make", "-s", "STRICT=-std=c99 -w"]),
    "javascript": Port(["node", "port.js"], is_slow=True),
    "python": Port([sys.executable, "port.py"], is_slow=True),
}


class Failure(NamedTuple):
    case: str
    level: str
    rules: list[str]


class Verdict(NamedTuple):
    is_caught: bool
    line: str
    # The place of the mistake's rule in "rules to look at first", from 1.
    rank: float = math.inf


class Copy(NamedTuple):
    """A port in a scratch folder."""

    negg: Path
    port: Port
    folder: Path

    def build(self) -> None:
        if self.port.build:
            subprocess.run(self.port.build, cwd=self.folder, check=True)

    def with_mistake(self, patch: Path) -> "Copy":
        folder = shutil.copytree(self.folder, self.folder.with_name(patch.stem))
        command = ["patch", "--silent", "--batch", "--forward", "-p1", "--fuzz=0", "-i", str(patch)]
        if subprocess.run(command, cwd=folder, check=False).returncode != 0:
            raise SystemExit(f"{patch.name} no longer applies: make the mistake again.")
        copy = self._replace(folder=folder)
        copy.build()
        return copy

    def report(self, *args: str) -> Any:
        command = [str(self.negg), "--json", *args, "--timeout=30", "--", *self.port.command]
        run = subprocess.run(command, cwd=self.folder, capture_output=True, check=False)
        return json.loads(run.stdout)

    def first_failure(self, *selection: str) -> Failure | None:
        report = self.report("conform", "--fail-fast", *selection)
        for case in report.get("cases", []):
            if case["outcome"] == "failed":
                return Failure(case["name"], case["level"], case["rules"])
        if not report.get("ok"):
            raise SystemExit(f"The suite did not run: {report.get('problems', report)}")
        return None

    def rank(self, rule: str, level: str) -> float:
        """The suspects come from the first level that fails, so no other is run."""
        suspects = [it["rule"] for it in self.report("conform", "--level", level)["suspects"]]
        return suspects.index(rule) + 1 if rule in suspects else math.inf


def search(sound: Copy, patch: Path, runs: int) -> Verdict:
    """Whether `negg diff` comes upon the mistake, and a line that says so."""
    report = sound.with_mistake(patch).report("diff", f"--runs={runs}", "--shrink=0")
    if difference := report["difference"]:
        return Verdict(True, f"found    {patch.stem:28} in scenario {difference['run']}")
    return Verdict(False, f"MISSED   {patch.stem}")


def judge(sound: Copy, patch: Path, *, ranks: bool) -> Verdict:
    """Whether the suite points at the mistake, and a line that says so."""
    rule = patch.read_text(encoding="utf-8").partition(":")[0]
    copy = sound.with_mistake(patch)
    failure = copy.first_failure("--rule", rule) if copy.port.is_slow else None
    # The levels before it would take most of the time, and have no egg with these fields.
    selection = ["--level", "extended"] if rule.startswith("EXT-") else []
    failure = failure or copy.first_failure(*selection)
    if failure is None:
        return Verdict(False, f"SURVIVES {patch.stem:28} {rule}")
    cited = rule in failure.rules
    verdict = "caught" if cited else "MISLEADS"
    rules = " ".join(failure.rules)
    line = f"{verdict:8} {patch.stem:28} {rule:9} {failure.case} ({rules})"
    if not ranks:
        return Verdict(cited, line)
    rank = copy.rank(rule, failure.level)
    return Verdict(cited, f"{line}, rank {rank}", rank)


def meets_rank_targets(verdicts: list[Verdict]) -> bool:
    """Prints the counts, too."""
    is_met = True
    for first, target in RANK_TARGETS.items():
        count = sum(verdict.rank <= first for verdict in verdicts)
        least = math.ceil(target * len(verdicts))
        print(
            f"{count} of {len(verdicts)} have their rule at rank {first} or better; {least} must."
        )
        is_met &= count >= least
    return is_met


def copy_port(name: str, scratch: Path) -> Path:
    """Copies a port to the depth that it has in the repository, since it may read spec/data."""
    (scratch / "spec").symlink_to(HERE.parents[1] / "spec")
    folder = scratch / "conformance" / "ports" / "no mistake"
    shutil.copytree(HERE / name, folder, ignore=shutil.ignore_patterns("build", "mistakes"))
    return folder


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("negg", type=Path, help="the negg command")
    parser.add_argument("port", choices=PORTS)
    parser.add_argument("patches", type=Path, nargs="*", help="default: all of the port's")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--rank", action="store_true", help="check the rules to look at first too")
    mode.add_argument("--diff", type=int, metavar="RUNS", help="try negg diff, not the suite")
    args = parser.parse_intermixed_args()
    negg = Path(shutil.which(args.negg) or parser.error(f"cannot run {args.negg}")).resolve()
    patches = [patch.resolve() for patch in args.patches]
    patches = patches or sorted((HERE / args.port / "mistakes").glob("*.patch"))
    if not patches:
        parser.error(f"{args.port} has no mistakes")

    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        sound = Copy(negg, PORTS[args.port], copy_port(args.port, Path(scratch)))
        sound.build()
        if failure := sound.first_failure():
            print(f"The port fails {failure.case} with no mistake.")
            return 1
        verdicts = []
        attempt = partial(search, runs=args.diff) if args.diff else partial(judge, ranks=args.rank)
        for verdict in pool.map(lambda patch: attempt(sound, patch), patches):
            print(verdict.line, flush=True)
            verdicts.append(verdict)
    caught = sum(verdict.is_caught for verdict in verdicts)
    means = "negg diff" if args.diff else "a case that cites their rule"
    print(f"{caught} of {len(patches)} are caught by {means}.")
    ranks_well = not args.rank or meets_rank_targets(verdicts)
    if caught == len(patches):
        return 0 if ranks_well else 1
    if not args.diff:
        print(ADVICE)
    return 1


if __name__ == "__main__":
    sys.exit(main())
