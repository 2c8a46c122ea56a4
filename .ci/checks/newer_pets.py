"""Checks that `negg pack` and `unpack` keep what NestBox's newer fields mean.

Usage: newer_pets.py NEGG SCRATCH [EGG...]

Each EGG is NAME.egg, or NAME-0.3.egg with the older ambient blocks, beside its folder NAME.
A pet with each field at its limits is drawn here. The eggs are read without any code of negg's.
"""

import json
import random
import shutil
import struct
import subprocess
import sys
from pathlib import Path
from typing import Any

from outside_pets import Egg, Frame, pack, sheet_frames
from PIL import Image

Json = dict[str, Any]
TIMES = ("day", "morning", "afternoon", "evening", "night")
PROPS = ("workspot", "swish")
THROW = {"flight": "hoop", "typing_fast": True, "plays": False, "catch_height": 0.25}


def points(value: Any) -> Any:
    """Any nesting of coordinates, as NestBox reads them."""
    if isinstance(value, list):
        return [points(item) for item in value]
    return value and max(-1024, min(1024, int(value)))


def plain_fields(pet: Json) -> Json:
    """What the fields mean that have one form in pet.json and in an egg."""
    scene, throw = pet["scene"], THROW | pet.get("throw", {})
    places = ("floor", "home", "keep", "target", "blocked", "watch", "water")
    return {
        **{key: pet.get(key) for key in ("pace", "screen_palette", "free_time")},
        **{key: points(scene.get(key)) for key in places},
        **{key: scene.get(key, 0) for key in ("water_depth", "water_shallow")},
        "gauges": scene.get("gauges", "top-right"),
        "throw": throw | {"release": points(throw.get("release"))},
    }


def listed_frames(egg: Egg, part: Json, at: int) -> list[Frame]:
    """A strip in the form of NestBox 0.3.0."""
    frames, cursor = [], at + 2 * part["frames"]
    for count in struct.unpack_from(f"<{part['frames']}H", egg.data, at):
        frame: Frame = [None] * (part["w"] * part["h"])
        for x, y, index in struct.iter_unpack("3B", egg.data[cursor : cursor + 3 * count]):
            frame[y * part["w"] + x] = egg.palette[index]
        frames.append(frame)
        cursor += 3 * count
    return frames


def meaning(path: Path) -> Json:
    """The egg with colours for indexes, and with the strip that plays on each background."""
    egg = Egg(path, "runs")
    pet, scene = egg.description, egg.description["scene"]
    offsets = scene["pictures"]

    def strip(part: Json, time: str) -> list[Frame] | None:
        counts_as = next(key for key in TIMES if offsets.get(key) == offsets[time])
        if (at := part["pictures"].get(counts_as)) is None:
            return None
        if path.stem.endswith("-0.3"):
            return listed_frames(egg, part, at)
        return egg.frames(part | {"at": at, "rows": 1})

    def picture(owner: Json, at: int) -> list[int]:
        return [egg.palette[index] for index in egg.data[at : at + owner["w"] * owner["h"]]]

    def with_pictures(owner: Json) -> Json:
        pictures = {key: picture(owner, at) for key, at in owner["pictures"].items()}
        return pictures | {key: points(owner.get(key)) for key in "xywh"}

    return plain_fields(pet) | {
        "anims": {anim["name"]: anim | {"at": egg.frames(anim)} for anim in pet["anims"]},
        "pictures": [it and with_pictures(it) for it in (scene, *map(scene.get, PROPS))],
        "ambient": [
            {
                **{key: part.get(key) for key in ("w", "durations", "name", "cue", "during")},
                "at": points([part["x"], part["y"]]),
                "fill": egg.palette[part["fill"]] if part.get("fill") else None,
                "plays": {time: strip(part, time) for time in offsets},
            }
            for part in scene["ambient"]
        ],
    }


def assert_same(got: Json, wanted: Json, what: str) -> None:
    changed = [key for key in wanted if got[key] != wanted[key]]
    assert not changed, (what, changed)
    print(f"{what}: means the same")


def check_unpacked(negg: str, scratch: Path, egg: Path) -> None:
    verdict = json.loads(subprocess.check_output([negg, "check", egg, "--json"]))
    assert ("warnings" in verdict) == egg.stem.endswith("-0.3"), verdict
    folder, again = scratch / f"{egg.stem}-unpacked", scratch / "again.egg"
    subprocess.run([negg, "unpack", egg, "-o", folder], check=True, stdout=subprocess.DEVNULL)
    assert "extra" not in json.loads((folder / "pet.json").read_text()), egg
    pack(negg, folder, again, "runs")
    assert_same(meaning(again), meaning(egg), f"{egg.name}, unpacked and packed")


def draw_limits(folder: Path, end: int) -> Json:
    """Adds to a copy of the frog a pet.json with each field at its least (0) or its most (1)."""
    shutil.copytree("pets/frog", folder)
    rng = random.Random(end)
    inks = [
        (0, 0, 0, 255),
        (248, 0, 0, 255),
        (0, 0, 248, 128),
        (9, 9, 9, 127),
        (0, 0, 0, 0),
    ]

    def draw(name: str, w: int, h: int) -> str:
        pixels = b"".join(bytes(ink) for ink in rng.choices(inks[: 1 + 4 * end], k=w * h))
        Image.frombytes("RGBA", (w, h), pixels).save(folder / name)
        return name

    def polygon() -> list[list[float]]:
        return [[rng.uniform(-1024, 1024), rng.choice((-1024, 1024))] for _ in range((3, 256)[end])]

    times = TIMES[: (1, 5)[end]]
    sizes = [(1, 1, 1)] if end == 0 else [(256, 256, 1), (2, 1, 64), (256, 1, 64)] + [(3, 2, 2)] * 9
    parts = [
        {
            "at": [(-1024, 1024)[end], -0.5],
            "frames": frames,
            "durations": [(1, 255)[end]] * frames,
            **{time: draw(f"{number}{time}.png", w * frames, h) for time in times},
            **(
                {},
                {
                    "name": "a",
                    "cue": "once",
                    "during": "nod",
                    "fill": [0, 0, 8 * number],
                },
            )[end],
        }
        for number, (w, h, frames) in enumerate(sizes)
    ]
    pastime = {
        "hours": [0, 24],
        "steps": [{"do": "run", "through": [[1.5, 2]] * 8}] * (1, 16)[end],
    }
    pet = {
        "pace": (20, 120)[end],
        "screen_palette": [f"#{number:06X}" for number in range((2, 32)[end])],
        "throw": {
            "anim": "Walk",
            "item": "Idle",
            "flight": "toss",
            "catch_height": end,
        },
        "free_time": [pastime] * (1, 16)[end],
        "scene": {
            **{time: draw(f"{time}.png", 8, 8) for time in times},
            "floor": polygon(),
            "home": [0.9, -0.9],
            "blocked": [polygon() for _ in range((1, 16)[end])],
            "watch": [(0, 1024)[end]] * 2,
            "gauges": ("top-left", "bottom-right")[end],
            "water": polygon(),
            "water_depth": (0, 64)[end],
            "water_shallow": (0, 64)[end],
            "ambient": parts,
        },
    }
    (folder / "pet.json").write_text(json.dumps(pet))
    return pet


def check_limits(negg: str, scratch: Path, end: int) -> None:
    folder = scratch / ("least", "most")[end]
    pet, egg = draw_limits(folder, end), folder.with_suffix(".egg")
    command = [negg, "pack", str(folder), "-o", str(egg), "--device", "nestbox"]
    subprocess.run(command, check=True, capture_output=True)

    def part(given: Json) -> Json:
        across, h = Image.open(folder / given["day"]).size
        w = across // given["frames"]
        return {
            **{key: given.get(key) for key in ("durations", "name", "cue", "during")},
            "w": w,
            "at": points(given["at"]),
            "fill": given["fill"][2] >> 3 if "fill" in given else None,
            "plays": {it: sheet_frames(folder / given[it], w, h) for it in TIMES if it in given},
        }

    wanted = plain_fields(pet) | {"ambient": [part(it) for it in pet["scene"]["ambient"]]}
    assert_same(meaning(egg), wanted, f"each field at its {folder.name}")
    check_unpacked(negg, scratch, egg)


def main(negg: str, scratch_name: str, *eggs: str) -> None:
    scratch = Path(scratch_name)
    for egg in map(Path, eggs):
        folder, packed = (
            egg.with_name(egg.stem.removesuffix("-0.3")),
            scratch / "packed.egg",
        )
        pack(negg, folder, packed, "runs")
        assert_same(meaning(packed), meaning(egg), f"{folder.name}, packed, against {egg.name}")
        check_unpacked(negg, scratch, egg)
    for end in (0, 1):
        check_limits(negg, scratch, end)


if __name__ == "__main__":
    main(*sys.argv[1:])
