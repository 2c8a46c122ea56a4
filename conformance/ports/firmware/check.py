#!/usr/bin/env python3
"""Checks the images without a heap on each chip: against the reference, and at their capacities.

Usage: check.py NEGG
"""

import base64
import json
import shutil
import struct
import sys
import tempfile
import zlib
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from floors import FLOORS, comb
from player import (
    CAPTURE,
    CHIPS,
    HERE,
    NEW,
    RESTORE,
    Chip,
    Device,
    Op,
    Step,
    accepted,
    build,
    frames,
    output,
    play,
    request,
)

NEGG = sys.argv[1]
PETS = HERE.parents[2] / "pets"
GOOSE, FROG = (PETS / "goose.egg").read_bytes(), (PETS / "frog.egg").read_bytes()
SCREEN = {"w": 280, "h": 240, "round": False}
# A millisecond at 240 MHz.
MAX_TICK = 240_000
# What a tick may spend around planning a leg.
TICK_BESIDE_PLAN = 5_000

Json = dict[str, Any]


def reference(egg: bytes, seed: int, *ops: Json) -> tuple[str, Any]:
    """The picture's CRC and the save that the reference has after `ops`."""
    data = base64.b64encode(egg).decode()
    lines: list[Json] = [
        {"op": "egg", "size": len(egg), "at": 0, "data": data},
        {"op": "load", "brief": True},
        {"op": "new", "screen": SCREEN, "seed": str(seed)},
        *ops,
        {"op": "frame"},
        {"op": "capture"},
    ]
    sent = "".join(json.dumps({"id": n, **line}) + "\n" for n, line in enumerate(lines, 1))
    *_, frame, capture = map(json.loads, output(NEGG, "port", stdin=sent.encode()).splitlines())
    return frame["crc32"], capture["save"]


def apply(**fields: object) -> Json:
    return {"op": "apply", "request": fields}


def advance(ticks: int) -> Json:
    return {"op": "advance", "ticks": str(ticks)}


def placed(x: int) -> Json:
    return {"kind": "placed", "address": "scene:home", "data": [x, 100]}


def plays_as_the_reference(chip: Chip) -> None:
    """The suite runs on the `port` image, whose core has a heap. This is the core without one."""
    asked: list[Json] = [{"mutate": placed(40)}, {"clock": "18:00"}, {"state": "working"}]
    steps = [NEW, *(request(**fields) for fields in asked), CAPTURE, NEW, RESTORE]
    steps += [frames(20), Step(Op.SCREEN), CAPTURE]
    *_, screen, saved = accepted(play(chip, GOOSE, steps))
    expected = reference(GOOSE, 1, *(apply(**fields) for fields in asked), advance(40))
    assert (f"{zlib.crc32(screen.data):08x}", json.loads(saved.data)) == expected


def plays_the_newer_fields(chip: Chip) -> None:
    egg = (PETS / "panda.egg").read_bytes()
    # The screen is taken in the middle of a fade, and of a throw.
    asked: list[Json] = [{"state": "typing_fast"}, {"clock": "18:00"}]
    steps = [NEW, *(request(**fields) for fields in asked), frames(30), Step(Op.SCREEN), CAPTURE]
    *_, screen, saved = accepted(play(chip, egg, steps, image="player-extended"))
    expected = reference(egg, 1, *(apply(**fields) for fields in asked), advance(60))
    assert (f"{zlib.crc32(screen.data):08x}", json.loads(saved.data)) == expected


def plays_without_saves(chip: Chip) -> None:
    steps = [NEW, request(state="party"), frames(20), Step(Op.SCREEN)]
    screen = accepted(play(chip, FROG, steps, image="player-no-saves"))[-1]
    crc, _ = reference(FROG, 1, apply(state="party"), advance(40))
    assert f"{zlib.crc32(screen.data):08x}" == crc


def refuses_a_mutation_or_a_save_too_many(chip: Chip) -> None:
    moves = [request(mutate=placed(30 + n)) for n in range(25)]
    _, _, *applied, short, whole = play(chip, FROG, [NEW, *moves, Step(Op.CAPTURE, 1024), CAPTURE])
    kept = sum(outcome.refusal is None for outcome in applied)
    assert kept > 10
    assert {outcome.refusal for outcome in applied[kept:]} == {"capacity.mutations"}
    assert (short.refusal, short.figure) == ("capacity.save", len(whole.data))
    _, save = reference(FROG, 1, *(apply(mutate=placed(30 + n)) for n in range(kept)))
    assert json.loads(whole.data) == save


def refuses_a_floor_of_too_many_spans(chip: Chip) -> None:
    floor = {"kind": "terrain", "address": "scene:floor", "data": comb(7, 0)}
    steps = [NEW, CAPTURE, request(mutate=floor), CAPTURE]
    egg = speck([(2, 2), (270, 2), (270, 99), (2, 99)], (3, 3))
    *_, before, refused, after = play(chip, egg, steps)
    assert len(steps[2].text) <= 354
    assert (refused.refusal, after.data) == ("capacity.spans", before.data)
    accepted(play(chip, egg, steps, Device(spans=refused.figure)))


def says_how_many_spans_an_egg_needs(chip: Chip) -> None:
    needed = play(chip, GOOSE, [NEW], Device(spans=1))[1]
    assert needed.refusal == "capacity.spans"
    assert play(chip, GOOSE, [NEW], Device(spans=needed.figure - 1))[1].refusal
    accepted(play(chip, GOOSE, [NEW, frames(5)], Device(spans=needed.figure)))


def with_words(egg: bytes, **words: object) -> bytes:
    """A plain `egg` without a scene, with a longer description, and its blocks moved back."""
    room = 1 << 16
    (length,) = struct.unpack_from("<I", egg, 4)
    moved = json.loads(egg[8 : 8 + length], object_hook=lambda it: shifted(it, room))
    text = json.dumps(moved | words).encode().ljust(length + room)
    return egg[:4] + struct.pack("<I", len(text)) + text + egg[8 + length :]


def shifted(fields: Json, by: int) -> Json:
    return fields | {"at": fields["at"] + by} if "at" in fields else fields


def keeps_no_words_in_ram(chip: Chip) -> None:
    notes = {f"note {n}": "It blinks, and looks away." for n in range(600)}
    wordy = with_words(FROG, notes=notes, about="A frog. " * 2304)
    steps = [NEW, request(state="party"), frames(20), Step(Op.SCREEN), CAPTURE, RESTORE]
    plain, long = (accepted(play(chip, egg, steps)) for egg in (FROG, wordy))
    assert long[4].data == plain[4].data
    assert max(it.stack for it in long) == max(it.stack for it in plain)


def the_example_wakes_as_it_was_saved(chip: Chip) -> None:
    ten_seconds = [apply(state="party", **{"for": 4}), advance(600)]
    with tempfile.NamedTemporaryFile() as page:
        saved = b""
        for boots in (1, 2):
            Path(page.name).write_bytes(saved.ljust(1024, b"\xff"))
            printed = output(HERE / "emulate", chip.image("examples/desk_pet"), page.name)
            lines = dict(line.split(b": ", 1) for line in printed.splitlines())
            saved = lines[b"page"]
            expected = reference(GOOSE, 7, *ten_seconds * boots)
            assert (lines[b"panel"].decode(), json.loads(saved)) == expected


def speck(floor: list[tuple[int, int]], home: tuple[int, int]) -> bytes:
    """An egg whose pet is one pixel, so that it reaches every corner of `floor`."""
    with tempfile.TemporaryDirectory() as scratch:
        pet, egg = Path(scratch, "pet"), Path(scratch, "speck.egg")
        shutil.copytree(HERE / "speck", pet)
        scene = {"background": "scene.png", "scale": 1, "floor": floor, "home": home}
        (pet / "pet.json").write_text(json.dumps({"name": "Speck", "scale": 1, "scene": scene}))
        output(NEGG, "pack", pet, "-o", egg)
        return egg.read_bytes()


def worst_ticks() -> Iterator[str]:
    """A table of the longest tick on each floor, in a hundred strolls away and calls home."""
    outing = [request(state="wander"), Step(Op.DECISIONS, 3000)]
    outing += [request(state="working"), Step(Op.DECISIONS, 120)]
    eggs = {"goose": GOOSE} | {name: speck(*floor) for name, floor in FLOORS.items()}
    yield f"{'Cortex-M4':<14}{'spans':>12}{'stage':>12}{'worst tick':>12}"
    for name, egg in eggs.items():
        steps = [NEW, Step(Op.SURVEY), *outing * 100]
        played = play(CHIPS["m4"], egg, steps, Device(spans=20_000), image="survey")
        _, stage, survey, *ticks = accepted(played)
        worst = max(survey.time + TICK_BESIDE_PLAN, *(tick.time for tick in ticks))
        yield f"{name:<14}{stage.figure:>12,}{stage.time:>12,}{worst:>12,}"
        assert name not in FLOORS or stage.figure > 200, "home is cut off from most of the floor"
        assert worst <= MAX_TICK


CHECKS = [
    plays_as_the_reference,
    plays_the_newer_fields,
    plays_without_saves,
    refuses_a_mutation_or_a_save_too_many,
    refuses_a_floor_of_too_many_spans,
    says_how_many_spans_an_egg_needs,
    keeps_no_words_in_ram,
    the_example_wakes_as_it_was_saved,
]


def main() -> None:
    build(options=["--bins", "--examples"])
    build(options=["--bin", "player-extended", "--features", "extended"])
    with ThreadPoolExecutor(len(CHIPS)) as pool:
        for check in CHECKS:
            list(pool.map(check, CHIPS.values()))
            print("ok:", check.__name__.replace("_", " "), flush=True)
    for line in worst_ticks():
        print(line, flush=True)


if __name__ == "__main__":
    main()
