#!/usr/bin/env python3
"""Makes five one-line mistakes in copies of port.py, and checks that each report points at it.

The broken rule must be one of the first two that the report says to look at.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple


class Mistake(NamedTuple):
    what: str
    right: str
    wrong: str
    rule: str

    @property
    def level(self) -> str:
        return {"RUN": "egg-runs", "STATE": "states"}.get(self.rule.split("-")[0], "egg")


MISTAKES = [
    Mistake("a big-endian palette", 'f"<{self.colors}H"', 'f">{self.colors}H"', "EGG-8"),
    Mistake("index = count", "range(self.colors)", "range(256)[: self.colors + 1]", "EGG-9"),
    Mistake("a box's bottom is unchecked", ' and box.y + box.h <= anim["h"]', "", "FRAME-2"),
    Mistake("a fill is one short", "k + (2 if kind == FILL else 1)", "k + 1", "RUN-6"),
    Mistake("Shoot needs no hit marker", ' and "hit" in shoot', "", "STATE-6"),
]


def is_pointed_at(mistake: Mistake, negg: str, folder: Path) -> bool:
    source = Path(__file__).with_name("port.py").read_text(encoding="utf-8")
    if source.count(mistake.right) != 1:
        sys.exit(f"port.py must hold {mistake.right!r} once")
    copy = folder / "port.py"
    copy.write_text(source.replace(mistake.right, mistake.wrong), encoding="utf-8")
    command = [negg, "conform", "--level", mistake.level, "--json", "--", sys.executable, str(copy)]
    run = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    report = json.loads(run.stdout)
    suspects = [suspect["rule"] for suspect in report["suspects"]]
    print(f"{mistake.what} ({mistake.rule}): {report['failed']} failed; suspects {suspects}")
    return run.returncode == 1 and mistake.rule in suspects[:2]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("negg", help="the negg command")
    negg = parser.parse_args().negg
    with tempfile.TemporaryDirectory() as folder:
        missed = [m.what for m in MISTAKES if not is_pointed_at(m, negg, Path(folder))]
    if missed:
        sys.exit(f"the report does not point at: {missed}")


if __name__ == "__main__":
    main()
