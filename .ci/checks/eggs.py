"""Checks the decoder on eggs that another writer made, and on eggs of hostile sizes.

Usage: eggs.py NEGG [EGG...]   (each is NAME.egg or NAME.plain.egg, beside NAME.expected.json)
"""

import json
import resource
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

MEMORY_BYTES = 512 << 20
CPU_SECONDS = 1
# Descriptions are padded to end here, the furthest that they may.
START = 8 + (2 << 20)


def confine() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))


def run(negg: str, command: str, egg: Path) -> Any:
    arguments = [negg, command, str(egg), "--json"]
    done = subprocess.run(arguments, capture_output=True, preexec_fn=confine, check=False)
    assert done.returncode in (0, 1), f"{arguments} ended with {done.returncode}"
    return json.loads(done.stdout)


def compare(negg: str, egg: Path) -> None:
    expected = json.loads(egg.with_name(egg.name.split(".")[0] + ".expected.json").read_text())
    got = run(negg, "inspect", egg)
    got["anims"] = [{key: anim[key] for key in expected["anims"][0]} for anim in got["anims"]]
    assert {key: got[key] for key in expected} == expected, f"{egg} differs"
    assert got["layout"] == ("plain" if ".plain." in egg.name else "runs"), egg
    print(f"{egg.name}: as expected")


def build(layout: str, count: int, side: int, frames: int, block: bytes, extra: str = "") -> bytes:
    """An egg of `count` animations that all use `block`; `extra` starts the description."""
    anim = {"w": side, "h": side, "rows": 8, "frames": frames, "durations": [1] * frames}
    names = ["Idle", "Walk"] + ["A"] * (count - 2)
    description = {
        "name": "Hostile",
        "layout": layout,
        "palette": {"count": 2, "at": START},
        "anims": [{"name": name, **anim, "at": START + 4} for name in names],
    }
    text = ("{" + extra + json.dumps(description, separators=(",", ":"))[1:]).encode()
    assert len(text) <= START - 8
    return b"NEGG" + struct.pack("<I", START - 8) + text.ljust(START - 8) + bytes(4) + block


def hostile_eggs() -> Iterator[tuple[str, bytes, str | None]]:
    """Each egg's name, its bytes, and the code that refuses it."""
    whole = struct.pack("<4H", 0, 0, 512, 512) * 8
    single_pixels = whole + struct.pack("<I", 96) * 8 + b"\xc0\x01" * 512 * 512
    yield "2^26 codes", build("runs", 32, 512, 1, single_pixels), None
    yield "thousands on one coded block", build("runs", 4096, 512, 1, single_pixels), "egg.limit"
    plain = whole + b"\x01" * 8 * 512 * 512
    yield "thousands on one plain block", build("plain", 4096, 512, 1, plain), "egg.limit"
    dots = struct.pack("<4H", 0, 0, 1, 1) * 2048 + struct.pack("<I", 12 * 2048) * 2048 + b"\0"
    yield "seven million frames", build("runs", 3500, 1, 256, dots), None
    yield "too many animations", build("plain", 20_000, 1, 1, bytes(64)), "egg.limit"
    for name, extra, code in [
        ("a million brackets", '"x":' + "[" * 10**6 + "]" * 10**6 + ",", "egg.limit"),
        ("400,000 unknown fields", '"":0,' * 400_000, None),
        ("300,000 notes", '"notes":{' + '"":"",' * 300_000 + '"":0},', "egg.type"),
        ("a number of two million digits", '"feet":' + "9" * 2 * 10**6 + ",", "egg.range"),
    ]:
        yield name, build("plain", 2, 1, 1, bytes(64), extra), code
    yield "a length of 4 GiB", b"NEGG\xff\xff\xff\xff{}", "egg.truncated"


def main() -> None:
    negg, *eggs = sys.argv[1:]
    for egg in map(Path, eggs):
        compare(negg, egg)
    with tempfile.TemporaryDirectory() as scratch:
        egg = Path(scratch, "hostile.egg")
        for name, data, code in hostile_eggs():
            egg.write_bytes(data)
            start = time.monotonic()
            verdict = run(negg, "check", egg)
            assert verdict.get("code") == code, f"{name}: {verdict}"
            print(f"{name}: {code or 'accepted'} in {time.monotonic() - start:.2f} s")


if __name__ == "__main__":
    main()
