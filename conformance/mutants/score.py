#!/usr/bin/env python3
"""Scores the published vectors against cargo-mutants' mutants of the core (docs/suite.md).

Other arguments go to `cargo mutants --list`, such as `--shard 0/4` or `--file '**/hoop.rs'`.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from weave import SWITCH, Mutant, read, weavable, weave

ROOT = Path(__file__).resolve().parents[2]
WORK = ROOT / "target/score"
TREE = WORK / "tree"
VERDICTS = WORK / "verdicts.json"
CRATE_ROOT = "reference/core/src/lib.rs"
MUTANTS = ["cargo", "mutants", "--package", "negg"]
TEST = ["cargo", "test", "--profile=mutants", "--package=negg-mutants", "--test=vectors"]
# One build serves thousands of runs here, so it pays to optimize it.
OPTIMIZED = [
    f"--config=profile.mutants.package.{crate}.opt-level=1" for crate in ("negg", "negg-protocol")
]
ENVIRONMENT = {**os.environ, "CARGO_TARGET_DIR": str(WORK / "target"), "RUST_BACKTRACE": "0"}


def output(command: list[str], folder: Path) -> str:
    return subprocess.run(
        command, cwd=folder, env=ENVIRONMENT, check=True, stdout=subprocess.PIPE, text=True
    ).stdout


def put(name: str, content: bytes) -> None:
    """Writes a file of the copy. An unchanged one keeps its date, and is not compiled again."""
    path = TREE / name
    if not path.exists() or path.read_bytes() != content:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def copy_tree() -> None:
    listed = output(
        ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"], ROOT
    ).split("\0")
    names = {name for name in listed if (ROOT / name).is_file()}
    for path in TREE.rglob("*"):
        if path.is_file() and path.relative_to(TREE).as_posix() not in names:
            path.unlink()
    for name in names:
        put(name, (ROOT / name).read_bytes())


def build(sources: dict[str, str], mutants: list[Mutant]) -> tuple[str, set[Mutant]]:
    """The player with all the mutants that compile, and the mutants that do not."""
    unviable: set[Mutant] = set()
    while True:
        lines: dict[Mutant, range] = {}
        for file, source in sources.items():
            text, own = weave(source, [m for m in mutants if m.file == file], unviable)
            put(file, (text + (SWITCH if file == CRATE_ROOT else "")).encode())
            lines |= own
        print(f"building {len(lines)} mutants at once", flush=True)
        command = [*TEST, "--no-run", *OPTIMIZED, "--message-format=json"]
        built = subprocess.run(
            command, cwd=TREE, env=ENVIRONMENT, check=False, capture_output=True, text=True
        )
        messages = [json.loads(line) for line in built.stdout.splitlines()]
        if built.returncode == 0:
            players = [
                m for m in messages if m.get("executable") and m["target"]["name"] == "vectors"
            ]
            return players[0]["executable"], unviable
        errors = [m["message"] for m in messages if m.get("message", {}).get("level") == "error"]
        places = {place(span) for error in errors for span in error["spans"] if span["is_primary"]}
        blamed = {
            m for m, own in lines.items() for file, line in places if file == m.file and line in own
        }
        if not blamed:
            sys.exit("".join(error["rendered"] for error in errors) + built.stderr)
        unviable |= blamed


def place(span: dict[str, Any]) -> tuple[str, int]:
    """Where an error is; in a macro, where that is used."""
    return (
        place(span["expansion"]["span"])
        if span["expansion"]
        else (span["file_name"], span["line_start"])
    )


def passes(player: str, number: int, scratch: str) -> bool:
    environment = {**ENVIRONMENT, "NEGG_MUTANT": str(number)}
    return (
        subprocess.run(
            [player, scratch], env=environment, check=False, capture_output=True
        ).returncode
        == 0
    )


def play(player: str, mutants: list[Mutant]) -> dict[str, str]:
    """The verdicts on the mutants of one file, which share an order of the vectors."""
    with tempfile.TemporaryDirectory() as scratch:
        verdicts = {
            m.name: "missed" if passes(player, m.number, scratch) else "caught" for m in mutants
        }
    print(mutants[0].file, dict(Counter(verdicts.values())), flush=True)
    return verdicts


def one_by_one(mutants: list[Mutant]) -> dict[str, str]:
    """The verdicts of cargo-mutants itself, which builds each mutant alone."""
    output(TEST, TREE)
    # `--re` does not leave out the mutants that delete a field, but `--iterate` does.
    others = set(output([*MUTANTS, "--list"], TREE).splitlines()) - {m.name for m in mutants}
    (WORK / "mutants.out").mkdir(exist_ok=True)
    for file in ("caught", "unviable", "previously_caught"):
        (WORK / f"mutants.out/{file}.txt").write_text("\n".join(others))
    # The player ends a hang, so the time-out is only a backstop.
    command = [
        *MUTANTS,
        "--iterate",
        "--in-place",
        "--baseline=skip",
        "--timeout=600",
        f"--output={WORK}",
    ]
    subprocess.run(command, cwd=TREE, env=ENVIRONMENT, check=False)
    lists = {"caught": "caught", "timeout": "caught", "missed": "missed", "unviable": "unviable"}
    found = {
        name: verdict
        for file, verdict in lists.items()
        for name in (WORK / f"mutants.out/{file}.txt").read_text().splitlines()
    }
    return {mutant.name: found[mutant.name] for mutant in mutants}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument(
        "--iterate", action="store_true", help="skip what earlier runs caught or could not build"
    )
    parser.add_argument(
        "--one-by-one", action="store_true", help="let cargo-mutants build every mutant alone"
    )
    options, selection = parser.parse_known_args()

    copy_tree()
    listed = json.loads(output([*MUTANTS, "--list", "--json", *selection], TREE))
    sources = {
        file: (TREE / file).read_text("utf-8")
        for file in {CRATE_ROOT, *(entry["file"] for entry in listed)}
    }
    mutants = [
        read(number, entry, sources[entry["file"]]) for number, entry in enumerate(listed, 1)
    ]
    verdicts: dict[str, str] = (
        json.loads(VERDICTS.read_text()) if options.iterate and VERDICTS.exists() else {}
    )
    pending = [mutant for mutant in mutants if verdicts.get(mutant.name, "missed") == "missed"]

    def record(more: dict[str, str]) -> None:
        verdicts.update(more)
        VERDICTS.write_text(json.dumps(verdicts, indent=1))

    woven = [] if options.one_by_one else weavable(pending)
    player, unviable = build(sources, woven)
    if not passes(player, 0, str(WORK)):
        sys.exit("the core fails the vectors with no mutant")
    record({mutant.name: "unviable" for mutant in unviable})
    files = ([m for m in woven if m.file == file and m not in unviable] for file in sorted(sources))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for found in pool.map(lambda own: play(player, own), filter(None, files)):
            record(found)

    for file, source in sources.items():
        put(file, source.encode())
    if rest := [mutant for mutant in pending if mutant not in woven]:
        record(one_by_one(rest))

    count = Counter(verdicts[mutant.name] for mutant in mutants)
    print(
        *(f"missed {mutant.name}" for mutant in mutants if verdicts[mutant.name] == "missed"),
        sep="\n",
    )
    viable = count["caught"] + count["missed"]
    print(f"{len(mutants)} mutants, {count['unviable']} unviable")
    print(f"{count['caught']} of {viable} caught")
    return 0 if count["caught"] >= 0.95 * viable else 1


if __name__ == "__main__":
    sys.exit(main())
