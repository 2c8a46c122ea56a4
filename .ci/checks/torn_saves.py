"""A save that is cut short, by a full disk or a kill, leaves the old file or the new one, whole."""

import json
import random
import resource
import signal
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import jsonschema

KILLS = 1000


def command(negg: str, save: Path) -> list[str]:
    return [negg, "run", "frog", "--load", str(save), "--ticks", "50", "--save", str(save)]


def save_with_room(negg: str, save: Path, room: int, *, fatal: bool) -> int:
    """The exit status when no file can pass `room` bytes: the write fails, or else it kills."""

    def limit() -> None:
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL if fatal else signal.SIG_IGN)

    run = subprocess.run(command(negg, save), preexec_fn=limit, capture_output=True, check=False)
    return run.returncode


def write_fails_at_every_byte(negg: str, save: Path, old: bytes, new: bytes) -> None:
    for room in range(len(new) + 1):
        save.write_bytes(old)
        status = save_with_room(negg, save, room, fatal=False)
        assert (status, save.read_bytes()) == ((0, new) if room == len(new) else (2, old)), room
    assert list(save.parent.iterdir()) == [save], "a failed write left a file behind"


def killed_in_mid_write(negg: str, save: Path, old: bytes, new: bytes) -> None:
    """A kill that is timed may always miss the write; this one cannot."""
    for room in (0, len(new) // 2, len(new) - 1):
        save.write_bytes(old)
        status = save_with_room(negg, save, room, fatal=True)
        assert (status, save.read_bytes()) == (-signal.SIGXFSZ, old), room


def killed_at_any_moment(negg: str, save: Path, old: bytes, new: bytes) -> Counter[str]:
    """Homes in on the write: later after a kill that was early, and sooner otherwise."""
    outcomes: Counter[str] = Counter()
    jitter, delay = random.Random(7), 0.002
    while outcomes["old"] + outcomes["new"] < KILLS:
        save.write_bytes(old)
        with subprocess.Popen(command(negg, save), stdout=subprocess.DEVNULL) as process:
            time.sleep(delay * jitter.uniform(0.7, 1.3))
            process.kill()
        left = save.read_bytes()
        assert left in (old, new), left
        delay *= 1.05 if left == old else 0.95
        outcomes["finished" if process.returncode == 0 else "old" if left == old else "new"] += 1
    return outcomes


def main(negg: str, scratch: str) -> None:
    save = Path(scratch, "pet.json")
    subprocess.run([negg, "run", "frog", "--ticks", "500", "--save", save], check=True)
    old = save.read_bytes()
    subprocess.run(command(negg, save), check=True)
    new = save.read_bytes()

    schema = json.loads(Path("spec/schemas/save.schema.json").read_text(encoding="utf-8"))
    for text in (old, new, Path("conformance/cases/frozen/v1.json").read_bytes()):
        jsonschema.validate(json.loads(text), schema)
    write_fails_at_every_byte(negg, save, old, new)
    killed_in_mid_write(negg, save, old, new)
    print(f"{len(new)} failed writes; kills: {dict(killed_at_any_moment(negg, save, old, new))}")


if __name__ == "__main__":
    main(*sys.argv[1:])
