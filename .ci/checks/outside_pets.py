"""Checks `negg inspect`, `pack` and `unpack` on folders and eggs that other tools made.

Usage: outside_pets.py NEGG SCRATCH PATH...

Each PATH is a pet folder, or NAME.egg or NAME.plain.egg beside NAME.expected.json.

Pillow reads the sheets and this file reads the eggs, so nothing of negg's vouches for itself.
"""

import json
import shutil
import struct
import subprocess
import sys
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from PIL import Image

# Whole-frame pixels, row by row: an RGB565 colour, or None where transparent.
Frame = list[int | None]
MARKERS = {"rush": "RushFrame", "hit": "HitFrame", "return": "ReturnFrame"}


class Egg:
    def __init__(self, path: Path, layout: str) -> None:
        self.data = path.read_bytes()
        self.layout = layout
        (length,) = struct.unpack_from("<I", self.data, 4)
        self.description = json.loads(self.data[8 : 8 + length])
        self.block_bytes = len(self.data) - 8 - length
        palette = self.description["palette"]
        self.palette = struct.unpack_from(f"<{palette['count']}H", self.data, palette["at"])

    def frames(self, anim: dict[str, Any]) -> list[Frame]:
        at, count = anim["at"], anim["rows"] * anim["frames"]
        cursor = at + 8 * count
        frames: list[bytearray] = []
        for number in range(count):
            x, y, w, h = struct.unpack_from("<4H", self.data, at + 8 * number)
            places = [(y + i // w) * anim["w"] + x + i % w for i in range(w * h)]
            frame = bytearray(anim["w"] * anim["h"])
            frames.append(frame)
            if self.layout == "plain":
                indexes = self.data[cursor : cursor + w * h]
                cursor += w * h
            else:
                (offset,) = struct.unpack_from("<I", self.data, at + 8 * count + 4 * number)
                first = frames[number - number % anim["frames"]]
                indexes = self.expand(at + offset, bytes(first[place] for place in places))
            for place, index in zip(places, indexes, strict=True):
                frame[place] = index
        return [[self.palette[index] if index else None for index in frame] for frame in frames]

    def expand(self, at: int, first: bytes) -> bytes:
        """The run codes at `at`, given what the row's first frame has in the same box."""
        out = b""
        while len(out) < len(first):
            kind, n = self.data[at] >> 6, (self.data[at] & 63) + 1
            operand = self.data[at + 1 : at + 1 + (0, 0, 1, n)[kind]]
            out += (bytes(n), first[len(out) : len(out) + n], operand * (n + 1), operand)[kind]
            at += 1 + len(operand)
        return out

    def contents(self) -> dict[str, Any]:
        """The description without `layout`, and with each offset replaced by what is there."""
        contents: dict[str, Any] = json.loads(json.dumps(self.description))
        contents.pop("layout", None)
        contents["palette"]["at"] = self.palette
        for anim in contents["anims"]:
            anim["at"] = self.frames(anim)
        scene = contents.get("scene", {})
        for part in filter(None, [scene, scene.get("workspot"), scene.get("swish")]):
            size = part["w"] * part["h"]
            part["pictures"] = {k: self.data[at : at + size] for k, at in part["pictures"].items()}
        return contents


def sheet_frames(path: Path, w: int, h: int) -> list[Frame]:
    sheet = Image.open(path).convert("RGBA")
    corners = [(x, y) for y in range(0, sheet.height, h) for x in range(0, sheet.width, w)]
    return [
        [
            (r >> 3) << 11 | (g >> 2) << 5 | b >> 3 if a >= 128 else None
            for r, g, b, a in struct.iter_unpack("4B", sheet.crop((x, y, x + w, y + h)).tobytes())
        ]
        for x, y in corners
    ]


def pack(negg: str, folder: Path, egg: Path, layout: str) -> Egg:
    command = [negg, "pack", str(folder), "-o", str(egg), "--layout", layout]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return Egg(egg, layout)


def check_folder(negg: str, scratch: Path, folder: Path) -> None:
    listed = ElementTree.parse(folder / "AnimData.xml").findall("Anims/Anim")
    entries = {entry.findtext("Name"): entry for entry in listed}
    for layout in ("plain", "runs"):
        egg = pack(negg, folder, scratch / "folder.egg", layout)
        anims = egg.description["anims"]
        assert [anim["name"] for anim in anims] == list(entries), folder
        for anim in anims:
            source = entries[anim["name"]].findtext("CopyOf") or anim["name"]
            entry, where = entries[source], (folder, layout, anim["name"])
            w, h = (int(entry.findtext(tag, "")) for tag in ("FrameWidth", "FrameHeight"))
            durations = [int(ticks.text or "") for ticks in entry.iter("Duration")]
            assert (anim["w"], anim["h"], anim["durations"]) == (w, h, durations), where
            for field, tag in MARKERS.items():
                assert anim.get(field, -1) == int(entry.findtext(tag, "-1")), where
            assert egg.frames(anim) == sheet_frames(folder / f"{source}-Anim.png", w, h), where
        print(f"{folder.name}, {layout}: {len(anims)} animations equal their sheets")
    archive = shutil.make_archive(str(scratch / "pet"), "zip", folder.parent, folder.name)
    assert pack(negg, Path(archive), scratch / "zip.egg", "runs").data == egg.data, folder


def check_facts(negg: str, egg: Path, layout: str) -> None:
    expected = json.loads(egg.with_name(egg.name.split(".")[0] + ".expected.json").read_text())
    got = json.loads(subprocess.check_output([negg, "inspect", egg, "--json"]))
    got["anims"] = [{key: anim[key] for key in expected["anims"][0]} for anim in got["anims"]]
    assert {key: got[key] for key in expected} == expected, f"{egg} differs"
    assert got["layout"] == layout, egg


def check_egg(negg: str, scratch: Path, path: Path) -> None:
    layout = "plain" if path.name.endswith(".plain.egg") else "runs"
    check_facts(negg, path, layout)
    folder = scratch / path.stem
    subprocess.run([negg, "unpack", path, "-o", folder], check=True, stdout=subprocess.DEVNULL)
    theirs, ours = Egg(path, layout), pack(negg, folder, scratch / "again.egg", layout)
    before, after = theirs.contents(), ours.contents()
    changed = [key for key in before | after if before.get(key) != after.get(key)]
    assert not changed, (path, changed)
    assert ours.block_bytes <= theirs.block_bytes, (path, ours.block_bytes, theirs.block_bytes)
    print(f"{path.name}: same again; blocks {theirs.block_bytes} -> {ours.block_bytes} bytes")


def main(negg: str, scratch: str, *paths: str) -> None:
    assert paths, "nothing to check"
    for path in map(Path, paths):
        check = check_folder if path.is_dir() else check_egg
        check(negg, Path(scratch), path)


if __name__ == "__main__":
    main(*sys.argv[1:])
