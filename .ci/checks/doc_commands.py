"""Runs the commands that the docs show.

A block marked `sh` is run, in a copy of the repository. One marked `shell` needs something that is
not here (a board, a server, the reader's own port), or is run by another step.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ELSEWHERE = re.compile(r"--url|--tcp|--serial|\bcurl\b")


def main(negg: str, scratch: str) -> None:
    tracked = subprocess.check_output(["git", "ls-files", "-z"], text=True).split("\0")[:-1]
    for name in tracked:
        Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(name, Path(scratch, name))
    environment = os.environ | {"PATH": f"{Path(negg).parent}{os.pathsep}{os.environ['PATH']}"}

    count = 0
    for page in (name for name in tracked if name.endswith(".md")):
        text = Path(page).read_text(encoding="utf-8")
        for block in re.findall(r"^```sh\n(.*?)^```", text, re.MULTILINE | re.DOTALL):
            assert not ELSEWHERE.search(block), f"{page}: mark this block `shell`:\n{block}"
            for line in block.splitlines():
                if line.startswith(("cargo ", "sudo ")):
                    print(f"{page}: left to the other steps: {line}")
            script = re.sub(r"^(cargo|sudo) .*", "", block, flags=re.MULTILINE)
            run = subprocess.run(
                ["bash", "-euo", "pipefail", "-c", script],
                cwd=scratch,
                env=environment,
                capture_output=True,
                text=True,
                check=False,
            )
            assert run.returncode == 0, f"{page}:\n{block}\n{run.stdout[-2000:]}{run.stderr}"
            count += 1
    assert count > 0, "no block was found"
    print(f"{count} blocks of commands ran")


if __name__ == "__main__":
    main(*sys.argv[1:])
