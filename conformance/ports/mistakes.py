#!/usr/bin/env python3
"""Makes each of a port's mistakes in a copy of it, and shows that a case of its rule fails.

A mistake is a patch in PORT/mistakes whose first line is "RULE: what the porter did".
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
from typing import Any, NamedTuple

HERE = Path(__file__).resolve().parent

ADVICE = """
MISLEADS: the case named fails first, and does not cite the rule. If you added or moved that case,
  put it after the cases of that rule, or have it cite the rule if it does test it.
SURVIVES: no case fails. Add one for the rule."""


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
    rules: list[str]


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
                return Failure(case["name"], case["rules"])
        if not report.get("ok"):
            raise SystemExit(f"The suite did not run: {report.get('problems', report)}")
        return None


def search(sound: Copy, patch: Path, runs: int) -> tuple[bool, str]:
    """Whether `negg diff` comes upon the mistake, and a line that says so."""
    report = sound.with_mistake(patch).report("diff", f"--runs={runs}", "--shrink=0")
    if difference := report["difference"]:
        return True, f"found    {patch.stem:28} in scenario {difference['run']}"
    return False, f"MISSED   {patch.stem}"


def judge(sound: Copy, patch: Path) -> tuple[bool, str]:
    """Whether the suite points at the mistake, and a line that says so."""
    rule = patch.read_text(encoding="utf-8").partition(":")[0]
    copy = sound.with_mistake(patch)
    failure = copy.first_failure("--rule", rule) if copy.port.is_slow else None
    failure = failure or copy.first_failure()
    if failure is None:
        return False, f"SURVIVES {patch.stem:28} {rule}"
    cited = rule in failure.rules
    verdict = "caught" if cited else "MISLEADS"
    rules = " ".join(failure.rules)
    return cited, f"{verdict:8} {patch.stem:28} {rule:9} {failure.case} ({rules})"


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
    parser.add_argument("--diff", type=int, metavar="RUNS", help="try negg diff, not the suite")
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
        caught = 0
        attempt = partial(search, runs=args.diff) if args.diff else judge
        for is_caught, line in pool.map(lambda patch: attempt(sound, patch), patches):
            print(line, flush=True)
            caught += is_caught
    means = "negg diff" if args.diff else "a case that cites their rule"
    print(f"{caught} of {len(patches)} are caught by {means}.")
    if caught == len(patches):
        return 0
    if not args.diff:
        print(ADVICE)
    return 1


if __name__ == "__main__":
    sys.exit(main())
