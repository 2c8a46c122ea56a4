#!/usr/bin/env python3
"""A starter port of negg: the levels egg, egg-runs and states, in Python 3.10 or later.

    negg conform -- python3 port.py

It has three parts: the egg, the states, and the adapter that speaks the protocol.
Comments name the rules; `negg explain RULE` prints one.
"""

import base64
import json
import re
import struct
import sys
import zlib
from collections.abc import Iterator
from typing import Any, NamedTuple

Json = dict[str, Any]
REQUIRED: Any = object()
MAX_FILE = 16 << 20
TEXTS = ("theme", "personality", "style", "about", "color", "credit", "license")
STRING_OR_BRACKET = re.compile(rb'"[^"\\]*(?:\\.[^"\\]*)*"?|[][{}]')
CLEAR, COPY, FILL, LITERAL = range(4)  # The top two bits of a run's code.

# --- The egg


class Refusal(Exception):
    """The egg breaks a rule."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = f"egg.{code}"


def check(holds: bool, code: str, message: str) -> None:
    if not holds:
        raise Refusal(code, message)


def typed(value: Any, kind: type, name: str) -> Any:
    # Not isinstance, to which True is an int (DESC-3).
    check(type(value) is kind, "type", f"{name} must be of type {kind.__name__}")
    return value


def ranged(value: Any, low: int, high: int, name: str) -> int:
    check(low <= typed(value, int, name) <= high, "range", f"{name} must be {low} to {high}")
    return int(value)


def field(parent: Json, name: str, kind: type, default: Any = REQUIRED) -> Any:
    if name in parent:
        return typed(parent[name], kind, name)
    check(default is not REQUIRED, "missing", f"{name} is missing")
    return default


def number(parent: Json, name: str, low: int, high: int, default: Any = REQUIRED) -> int:
    return ranged(field(parent, name, int, default), low, high, name)


def coordinates(value: Any, count: int, name: str) -> list[int]:
    check(len(typed(value, list, name)) == count, "count", f"{name} must have {count} numbers")
    return [ranged(item, -1024, 1024, name) for item in value]  # DESC-16


def crc32(data: bytes) -> str:
    return f"{zlib.crc32(data):08x}"


def read_description(text: bytes) -> Json:
    check(len(text) <= 2 << 20, "limit", "the description is too long")  # LIMIT-2
    depth = 0
    for token in STRING_OR_BRACKET.findall(text):
        depth += (token in (b"[", b"{")) - (token in (b"]", b"}"))
        check(depth <= 32, "limit", "the description is too deep")  # LIMIT-3
    try:
        # Python will not read thousands of digits, and 20 are out of every range (DESC-4).
        root = json.loads(text.decode(), parse_int=lambda digits: int(digits[:20]))
    except ValueError as error:
        raise Refusal("json", str(error)) from error
    return dict(typed(root, dict, "the description"))


class Box(NamedTuple):
    x: int
    y: int
    w: int
    h: int

    def lines(self, frame_w: int) -> Iterator[slice]:
        """Where each of its lines lies in a whole frame (FRAME-4)."""
        for y in range(self.y, self.y + self.h):
            yield slice(y * frame_w + self.x, y * frame_w + self.x + self.w)


class Reader:
    """Checks an egg and works out its facts (PROTO-3)."""

    def __init__(self, data: bytes) -> None:
        check(len(data) <= MAX_FILE, "limit", "the file is too large")  # LIMIT-1
        check(len(data) >= 8, "truncated", "the file ends inside its header")  # EGG-1
        check(data[:4] == b"NEGG", "magic", "the file does not start with NEGG")  # EGG-2
        self.data = data
        self.start = 8 + int.from_bytes(data[4:8], "little")
        check(self.start <= len(data), "truncated", "the file ends inside its description")
        self.root = read_description(data[8 : self.start])
        self.palette = field(self.root, "palette", dict)
        self.colors = number(self.palette, "count", 1, 256)
        self.known_indexes = bytes(range(self.colors))
        self.frame_pixels = self.box_pixels = 0

    def facts(self) -> Json:
        root = self.root
        palette = self.block(self.offset(self.palette, "at"), 2 * self.colors)
        notes = field(root, "notes", dict, {})
        entries = field(root, "anims", list)
        check(len(entries) <= 4096, "limit", "too many animations")  # LIMIT-4
        anims = [self.anim(typed(entry, dict, "an animation")) for entry in entries]
        for name in ("Idle", "Walk"):  # DESC-32
            check(find(anims, name).get("rows") == 8, "essential", f"{name} needs 8 rows")
        layout = field(root, "layout", str, None)
        check(layout in (None, "plain", "runs"), "range", "unknown layout")  # FRAME-6
        layout = layout or self.apparent_layout(find(anims, "Idle"))
        return {
            "layout": layout,
            "name": field(root, "name", str),
            **{name: field(root, name, str, None) for name in TEXTS},
            "notes": {name: typed(note, str, "a note") for name, note in notes.items()},
            "private": field(root, "private", bool, False),
            "feet": number(root, "feet", 0, 512, 0),
            "tall": number(root, "tall", 0, 512, 0),
            "scale": number(root, "scale", 0, 4, 0),
            "palette": struct.unpack(f"<{self.colors}H", palette),  # EGG-8
            "scene": self.scene(field(root, "scene", dict)) if "scene" in root else None,
            "anims": [anim | {"crc32": self.frames_crc32(anim, layout)} for anim in anims],
        }

    def offset(self, parent: Json, name: str) -> int:
        return number(parent, name, 0, 0xFFFFFFFF)  # EGG-5

    def block(self, at: int, size: int) -> bytes:
        check(self.start <= at <= len(self.data) - size, "block", f"no room at {at}")  # EGG-6
        return self.data[at : at + size]

    def indexes(self, pixels: bytes) -> bytes:
        check(not pixels.translate(None, self.known_indexes), "index", "no such colour")  # EGG-9
        return pixels

    def pictures(self, parent: Json, max_side: int, required: str, *optional: str) -> Json:
        w, h = number(parent, "w", 1, max_side), number(parent, "h", 1, max_side)
        offsets = field(parent, "pictures", dict)
        names = [required, *(name for name in optional if name in offsets)]
        blocks = {name: self.block(self.offset(offsets, name), w * h) for name in names}  # EGG-10
        hashes = {name: crc32(self.indexes(block)) for name, block in blocks.items()}
        return {"w": w, "h": h, "pictures": hashes}

    def overlay(self, scene: Json, name: str, max_side: int, *pictures: str) -> Json | None:
        overlay = field(scene, name, dict, None)
        if overlay is None:
            return None
        corner = {axis: number(overlay, axis, -1024, 1024) for axis in "xy"}
        return corner | self.pictures(overlay, max_side, *pictures)

    def scene(self, scene: Json) -> Json:
        floor = field(scene, "floor", list, [])
        check(len(floor) <= 256, "limit", "too many floor points")  # LIMIT-5
        sizes = {"home": 2, "keep": 4, "target": 2}
        places = {key: coordinates(scene[key], sizes[key], key) for key in sizes if key in scene}
        if places.get("home") == [-1, -1]:  # DESC-18
            del places["home"]
        return {
            **self.pictures(scene, 1024, "day", "morning", "afternoon", "evening", "night"),
            **places,
            "scale": number(scene, "scale", 1, 4, 1),
            "floor": [coordinates(point, 2, "a floor point") for point in floor],
            "workspot": self.overlay(scene, "workspot", 1024, "on", "off", "night"),  # DESC-21
            "swish": self.overlay(scene, "swish", 256, "day", "night"),  # DESC-22
        }

    def anim(self, entry: Json) -> Json:
        name, rows = field(entry, "name", str), field(entry, "rows", int, 1)
        check(name != "", "range", "an animation has an empty name")  # DESC-24
        check(rows in (1, 8), "range", "rows must be 1 or 8")  # DESC-26
        w, h = number(entry, "w", 1, 512), number(entry, "h", 1, 512)
        frames, durations = number(entry, "frames", 1, 256), field(entry, "durations", list)
        check(len(durations) == frames, "count", "durations must have one for each frame")
        marks = {key: number(entry, key, -1, frames - 1, -1) for key in ("rush", "hit", "return")}
        check(not 0 <= marks["return"] < marks["rush"], "range", "rush after return")  # DESC-30
        self.frame_pixels += w * h * rows * frames
        check(self.frame_pixels <= 1 << 30, "limit", "too many frame pixels")  # LIMIT-6
        return {
            "name": name,
            "w": w,
            "h": h,
            "rows": rows,
            "frames": frames,
            **{key: frame for key, frame in marks.items() if frame != -1},  # DESC-29
            "durations": [ranged(ticks, 1, 65535, "a duration") for ticks in durations],
            "dash": number(entry, "dash", 0, 1, 0) == 1,
            "at": self.offset(entry, "at"),
        }

    def boxes(self, anim: Json) -> list[Box]:
        table = self.block(anim["at"], 8 * anim["rows"] * anim["frames"])  # FRAME-1
        return [Box(*box) for box in struct.iter_unpack("<4H", table)]

    def run_offsets(self, at: int, count: int) -> tuple[int, ...]:
        return struct.unpack(f"<{count}I", self.block(at + 8 * count, 4 * count))  # RUN-1

    def apparent_layout(self, idle: Json) -> str:
        """FRAME-7."""
        boxes, room = self.boxes(idle), len(self.data) - idle["at"]
        if 12 * len(boxes) > room:
            return "plain"
        offsets = zip(self.run_offsets(idle["at"], len(boxes)), boxes, strict=True)
        used = [offset for offset, box in offsets if box.w * box.h]
        return "runs" if used and min(used) == 12 * len(boxes) and max(used) < room else "plain"

    def frames_crc32(self, anim: Json, layout: str) -> str:
        boxes = self.boxes(anim)
        for box in boxes:
            fits = box.x + box.w <= anim["w"] and box.y + box.h <= anim["h"]  # FRAME-2
            check(fits, "box", f"{box} reaches outside its frame")
        self.box_pixels += sum(box.w * box.h for box in boxes)
        check(self.box_pixels <= 1 << 26, "limit", "too many box pixels")  # LIMIT-7
        read_frames = self.plain_frames if layout == "plain" else self.run_frames
        crc = 0
        for frame in read_frames(anim, boxes):
            crc = zlib.crc32(frame, crc)
        return f"{crc:08x}"

    def plain_frames(self, anim: Json, boxes: list[Box]) -> Iterator[bytearray]:
        at = anim["at"] + 8 * len(boxes)  # FRAME-5
        for box in boxes:
            yield whole_frame(anim, box, self.indexes(self.block(at, box.w * box.h)))
            at += box.w * box.h

    def run_frames(self, anim: Json, boxes: list[Box]) -> Iterator[bytearray]:
        first = bytearray()
        for index, offset in enumerate(self.run_offsets(anim["at"], len(boxes))):
            box, at = boxes[index], anim["at"] + offset
            is_first = index % anim["frames"] == 0
            if box.w * box.h:  # RUN-2
                check(offset >= 12 * len(boxes) and at < len(self.data), "run.offset", "bad offset")
            below = None if is_first else b"".join(first[line] for line in box.lines(anim["w"]))
            frame = whole_frame(anim, box, self.decode_runs(at, box.w * box.h, below))
            if is_first:
                first = frame
            yield frame

    def decode_runs(self, at: int, size: int, below: bytes | None) -> bytes:
        """A box's `size` pixels. `below` is what frame 0 has there, or None in frame 0."""
        pixels = bytearray()
        while len(pixels) < size:  # RUN-9
            check(at < len(self.data), "run.truncated", "the file ends between codes")
            kind, k = divmod(self.data[at], 64)
            length = k + (2 if kind == FILL else 1)
            follow = {FILL: 1, LITERAL: length}.get(kind, 0)
            check(len(pixels) + length <= size, "run.overshoot", "a run is too long")  # RUN-10
            given = self.data[at + 1 : at + 1 + follow]
            check(len(given) == follow, "run.truncated", "the file ends inside a code")  # RUN-11
            at += 1 + follow
            if kind == CLEAR:
                pixels += bytes(length)  # RUN-4
            elif kind == COPY:
                if below is None:
                    raise Refusal("run.copy", "frame 0 has a copy")  # RUN-12
                pixels += below[len(pixels) : len(pixels) + length]  # RUN-5
            elif kind == FILL:
                pixels += self.indexes(given) * length  # RUN-6, RUN-8
            else:
                pixels += self.indexes(given)  # RUN-7, RUN-8
        return bytes(pixels)


def whole_frame(anim: Json, box: Box, pixels: bytes) -> bytearray:
    frame = bytearray(anim["w"] * anim["h"])
    for y, line in enumerate(box.lines(anim["w"])):
        frame[line] = pixels[y * box.w : (y + 1) * box.w]
    return frame


def find(anims: list[Json], name: str) -> Json:
    """The first animation called `name` (DESC-24), or {}."""
    return next((anim for anim in anims if anim["name"] == name), {})


# --- The states

# STATE-1: state, kind, place, bubble, and the list. `states` ends each list with Idle (STATE-4).
TABLE = """
wander      mood     roam  -        Wander, Walk;
idle        mood     roam  -        Idle;
working     mood     home  -        Working screen desk, Work screen desk, Idle screen desk;
typing_fast mood     home  -        TypingFast desk, WorkFast desk, Shock desk strike,
                                    Emit desk strike, SpAttack desk strike,
                                    MultiStrike desk strike, MultiScratch desk strike,
                                    QuickStrike desk strike, Strike desk strike, Attack desk strike;
done        reaction here  heart    Done, Pose 80, Hop 80;
needs_you   mood     here  alert    NeedsYou, Alert, Hop;
error       reaction here  cross    Error, Cringe, Hurt shake;
dizzy       reaction here  -        Dizzy, Rotate;
waking_up   reaction here  -        WakingUp, DeepBreath, Wake, Hop;
asleep      mood     home  zzz      Asleep, Sleep;
watching    mood     watch dots     Watching, Watch, Sit screen 20 desk, LookUp screen 12 desk,
                                    Idle screen desk;
busy        mood     home  dots     Busy, Charge 50 desk;
party       mood     here  -        Party, Dance 70, Twirl 60, Hop 80;
dancing     mood     here  note     Dancing, Dance 60, Twirl 45, Nod 60, Hop 50;
fighting    mood     here  -        Fighting, MultiStrike right strike, QuickStrike right strike,
                                    Kick right strike, Strike right strike, Attack right strike;
eating      mood     home  -        Eating, Eat 60, Charge 35;
quiet       mood     home  -        Quiet, Sit 50, Laying 50, Idle 40;
down        mood     here  -        Down, Pain 50, Hurt 35;
celebrate   reaction here  heart    Celebrate, Dance 75, Twirl 60, Pose 70, Hop 90;
noted       reaction here  -        Noted, Nod 60;
surprised   reaction here  shock    Surprised, LostBalance 80, Hop 80;
petted      reaction here  heart    Petted, Appeal 60, TailWhip 60, Nod 60, Hop 60;
grumpy      reaction here  angry    Grumpy, RearUp 70, Charge 50;
confused    reaction here  question Confused;
yawn        reaction here  -        Yawn, DeepBreath 70, Idle 50;
oops        reaction here  -        Oops, Trip 75, Cringe 70, Hurt 60
"""


def has_hoop_shot(egg: Json) -> bool:
    """STATE-6."""
    shoot, ball = find(egg["anims"], "Shoot"), find(egg["anims"], "Ball")
    has_target = "target" in (egg["scene"] or {})
    return has_target and shoot.get("rows") == 8 and "hit" in shoot and ball.get("rows") == 1


def states(egg: Json) -> Json:
    chosen = {}
    for row in TABLE.split(";"):
        state, kind, place, bubble, listed = row.split(maxsplit=4)
        entries = [entry.split() for entry in [*listed.split(","), "Idle"]]
        if state == "typing_fast" and has_hoop_shot(egg):
            entries.insert(1, ["Shoot", "target", "desk"])  # Only TypingFast comes before it.
        anim, *marks = next(entry for entry in entries if find(egg["anims"], entry[0]))  # STATE-2
        chosen[state] = {
            "anim": anim,
            "kind": kind,
            "place": place,
            "bubble": None if bubble == "-" else bubble,
            "facing": next((m for m in marks if m in ("screen", "right", "target")), "front"),
            "speed": next((int(mark) for mark in marks if mark.isdigit()), 100),  # STATE-5
            **{flag: flag in marks for flag in ("desk", "strike", "shake")},
        }
    return chosen


# --- The adapter


class Adapter:
    def __init__(self) -> None:
        self.incoming = bytearray()
        self.egg: Json = {}

    def answer(self, request: Json) -> Json:
        match request["op"]:
            case "hello":
                levels = ["egg", "egg-runs", "states"]
                limits = {"max_line": 1 << 20, "max_egg": 2 * MAX_FILE}
                return {"protocol": 1, "name": "Python starter", "levels": levels, **limits}
            case "egg":
                self.egg = {}
                self.incoming[request["at"] :] = base64.b64decode(request["data"])
                return {}
            case "load":
                self.egg = Reader(bytes(self.incoming)).facts()
                return self.egg
            case "states":
                if not self.egg:
                    raise ValueError("no egg is loaded")
                return {"states": states(self.egg)}
        raise ValueError(f"unknown op {request['op']}")


def main() -> None:
    adapter = Adapter()
    for line in filter(bytes.strip, sys.stdin.buffer):
        request = json.loads(line)
        try:
            reply = {"ok": True, **adapter.answer(request)}
        except Refusal as refusal:
            reply = {"ok": False, "code": refusal.code, "message": str(refusal)}
        except Exception as error:  # A bug must never pass for a refusal.
            reply = {"error": repr(error)}
        print(json.dumps({"id": request["id"], **reply}), flush=True)


if __name__ == "__main__":
    main()
