"""Runs the `player` image on an emulated chip, and gives what each step took.

    build()
    measured = cost(CHIPS["m0plus"], Path("goose.egg"), {"party": state("party", 10)})
    print(measured.parse, measured.capture, measured.frames["party"].mean)

Times are in the chip's `unit`.
"""

import json
import struct
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from pathlib import Path

HERE = Path(__file__).resolve().parent
PAGE_BYTES = 4096
TICKS_PER_SECOND = 60
# The ticks before a workload, in which the pet strolls away from home.
WARM_UP = 600


@dataclass(frozen=True)
class Chip:
    name: str
    target: str
    unit: str

    def image(self, name: str) -> Path:
        return HERE / "target" / self.target / "release" / name

    def sizes(self, image: str) -> tuple[int, int]:
        """An image's bytes of flash (code, constants, first values) and of static RAM."""
        lines = output("size", "-A", self.image(image)).decode().splitlines()
        rows = [line.split() for line in lines if line.startswith(".")]
        # A section that is not on the chip has no address, and the stack's is no static.
        placed = {
            name: int(size)
            for name, size, address in rows
            if (int(address) or name == ".vector_table") and name != ".stack"
        }
        zeros = placed.get(".bss", 0) + placed.get(".uninit", 0)
        return sum(placed.values()) - zeros, placed.get(".data", 0) + zeros


CHIPS = {
    "m4": Chip("Cortex-M4", "thumbv7em-none-eabi", "instructions"),
    "m0plus": Chip("Cortex-M0+", "thumbv6m-none-eabi", "cycles"),
    "rv32": Chip("RV32IMC", "riscv32imc-unknown-none-elf", "instructions"),
}


@dataclass(frozen=True)
class Device:
    width: int = 280
    height: int = 240
    round: bool = False
    strip_rows: int = 8
    # With 0, the floor has the room of the default `Storage`.
    spans: int = 0


USUAL = Device()


class Op(IntEnum):
    """As in src/job.rs."""

    NEW = 0  # Makes a stage, and a world of seed `count`. The figure is the spans needed.
    REQUEST = 1  # The time is that of applying the text, and the figure that of reading it.
    SKIP = 2  # Passes `count` ticks, and takes the display to show the world.
    FRAMES = 3  # Plays a frame for each byte of the text, of that many ticks.
    DECISIONS = 4  # Passes up to `count` ticks. The time is the longest one's.
    SURVEY = 5  # The time is the longest to plan a leg home.
    SCREEN = 6  # Gives the display's pixels.
    CAPTURE = 7  # Saves into `count` bytes of the page, and gives the save.
    RESTORE = 8  # Loads the page into the world.


class Kind(IntEnum):
    """As in src/meter.rs. A reading has two figures and some bytes."""

    DONE = 0  # The time, and a figure that depends on the step.
    REFUSED = 1  # The time, the capacity that is needed, and the code.
    FRAME = 2  # The time, and the pixels.
    BYTES = 3
    STORAGE = 4  # The default storage's bytes of spans and of mutations.
    STACK = 5  # Its depth in the step, which ends here.


@dataclass(frozen=True)
class Step:
    op: Op
    count: int = 0
    text: bytes = b""


NEW, CAPTURE, RESTORE = Step(Op.NEW, 1), Step(Op.CAPTURE, PAGE_BYTES), Step(Op.RESTORE)


def request(**fields: object) -> Step:
    return Step(Op.REQUEST, text=json.dumps(fields, separators=(",", ":")).encode())


def frames(count: int, fps: int = 30) -> Step:
    return Step(Op.FRAMES, text=bytes([TICKS_PER_SECOND // fps] * count))


def state(name: str, seconds: int, fps: int = 30) -> list[Step]:
    return [request(state=name), frames(seconds * fps, fps)]


# Those of `negg bench`.
WORKLOADS = {
    "idle": state("idle", 30),
    "working": state("working", 15),
    "wander": state("wander", 30),
    "party": state("party", 10),
    "typing_fast": state("typing_fast", 15),
    "fade": [request(clock="18:00"), frames(45)],
    "redraw": [step for hour in (23, 12) * 2 for step in (request(clock=f"{hour}:30"), frames(1))],
}


@dataclass
class Outcome:
    """What one step reported."""

    time: int = 0
    figure: int = 0
    refusal: str | None = None
    stack: int = 0
    data: bytes = b""
    storage: tuple[int, int] = (0, 0)
    # The time and the pixels of each.
    frames: list[tuple[int, int]] = field(default_factory=list)


class PlayerError(Exception):
    """A command failed, the player panicked, or it refused what it should play."""


def output(*command: object, stdin: bytes = b"") -> bytes:
    words = [str(word) for word in command]
    done = subprocess.run(words, input=stdin, capture_output=True, timeout=900, check=False)
    if done.returncode != 0:
        raise PlayerError(f"{' '.join(words)}: status {done.returncode}\n{done.stderr.decode()}")
    return done.stdout


def build(chips: Sequence[Chip] = tuple(CHIPS.values()), options: Sequence[str] = ()) -> None:
    """Builds the players, and installs the RP2040's emulator if it is needed."""
    # One at a time, or cargo would give each the features of all.
    for chip in chips:
        command = ["cargo", "build", "--quiet", "--release", "--target", chip.target, *options]
        subprocess.run(command, cwd=HERE, check=True)
    if CHIPS["m0plus"] in chips and not (HERE / "node_modules").exists():
        subprocess.run(["npm", "ci", "--no-audit", "--no-fund"], cwd=HERE, check=True)


def job(egg: bytes, device: Device, steps: Sequence[Step]) -> bytes:
    """The layout of src/job.rs."""
    head, entry = struct.Struct("<HH6I"), struct.Struct("<4I")
    start = head.size + entry.size * len(steps)
    table, texts = b"", b""
    for step in steps:
        table += entry.pack(step.op, step.count, start + len(texts), len(step.text))
        texts += step.text
    texts += bytes(-len(texts) % 4)
    screen = device.width, device.height, device.round, device.width * device.strip_rows
    place = start + len(texts), len(egg)
    return head.pack(*screen, device.spans, *place, len(steps)) + table + texts + egg


def play(
    chip: Chip, egg: bytes, steps: Sequence[Step], device: Device = USUAL, image: str = "player"
) -> list[Outcome]:
    """The outcome of parsing `egg`, whose figure is the size of a span, and then of each step.

    The first step is `NEW`. The list ends early when the egg or its stage is refused.
    """
    with tempfile.NamedTemporaryFile() as file:
        file.write(job(egg, device, steps))
        file.flush()
        readings = output(HERE / "emulate", chip.image(image), file.name)
    outcomes, at = [Outcome()], 0
    while at < len(readings):
        kind, first, second, length = struct.unpack_from("<4I", readings, at)
        at += 16 + length
        data, last = readings[at - length : at], outcomes[-1]
        match kind:
            case Kind.DONE:
                last.time, last.figure = first, second
            case Kind.REFUSED:
                last.time, last.figure, last.refusal = first, second, data.decode()
            case Kind.FRAME:
                last.frames.append((first, second))
            case Kind.BYTES:
                last.data += data
            case Kind.STORAGE:
                last.storage = first, second
            case Kind.STACK:
                last.stack = first
                outcomes.append(Outcome())
    return outcomes[:-1]


def accepted(outcomes: list[Outcome]) -> list[Outcome]:
    for outcome in outcomes:
        if outcome.refusal:
            raise PlayerError(f"refused as {outcome.refusal} (needs {outcome.figure})")
    return outcomes


@dataclass(frozen=True)
class Frames:
    """Each frame of a workload: its ticks, with any request applied, its damage and its strips."""

    times: list[int]
    pixels: list[int]

    @property
    def mean(self) -> int:
        return sum(self.times) // len(self.times)

    @property
    def worst(self) -> int:
        return max(self.times)

    @staticmethod
    def of(outcomes: Sequence[Outcome]) -> "Frames":
        played, applying = Frames([], []), 0
        for outcome in outcomes:
            applying += outcome.time
            for time, pixels in outcome.frames:
                played.times.append(applying + time)
                played.pixels.append(pixels)
                applying = 0
        return played


@dataclass(frozen=True)
class Cost:
    parse: int
    stage: int
    # The first capture or restore takes the egg's CRC.
    first_capture: int
    capture: int
    restore: int
    restore_with_stage: int
    frames: dict[str, Frames]
    spans: int
    # The deepest stack, by the kind of step. The egg, the world and the views are on it.
    stacks: dict[str, int]
    # The stack and the statics, with the default storage; and with just the spans that are needed.
    ram: int
    least_ram: int


def cost(
    chip: Chip,
    egg: Path,
    workloads: Mapping[str, Sequence[Step]] = WORKLOADS,
    device: Device = USUAL,
) -> Cost:
    """Loads `egg`, saves and restores a world, and plays each workload in a new one."""
    warm = [NEW, Step(Op.SKIP, WARM_UP)]
    steps, parts = [*warm, CAPTURE, CAPTURE, RESTORE, NEW, RESTORE], {}
    for name, workload in workloads.items():
        steps += [*warm, *workload]
        parts[name] = slice(len(steps) - len(workload), len(steps))
    parse, *played = accepted(play(chip, egg.read_bytes(), steps, device))
    stage, _, first_capture, capture, restore, new, restore_in_new = played[:7]
    stacks = {"parse": parse.stack}
    for step, outcome in zip(steps, played, strict=True):
        name = step.op.name.lower()
        stacks[name] = max(stacks.get(name, 0), outcome.stack)
    ram = max(stacks.values()) + chip.sizes("player")[1]
    return Cost(
        parse=parse.time,
        stage=stage.time,
        first_capture=first_capture.time,
        capture=capture.time,
        restore=restore.time,
        restore_with_stage=new.time + restore_in_new.time,
        frames={name: Frames.of(played[part]) for name, part in parts.items()},
        spans=stage.figure,
        stacks=stacks,
        ram=ram,
        least_ram=ram - sum(parse.storage) + stage.figure * parse.figure,
    )
