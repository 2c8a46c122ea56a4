#!/usr/bin/env python3
"""Fuzzes the C port's parsers with the kit of `negg corpus`, as they are and with planted faults.

Prints the processor seconds to each finding, with and without the kit. It fails when the port
as it is has a finding, or when the kit misses a fault.
"""

import argparse
import functools
import os
import resource
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import tomllib

HERE = Path(__file__).resolve().parent
ENGINE = HERE.parent / "engine"
INCLUDES = [ENGINE, HERE.parents[3] / "reference/ffi/include", Path("/usr/include/cjson")]
CLANG = ["clang", "-g", "-O1", *(f"-I{folder}" for folder in INCLUDES)]
KIT, ALONE = "kit", "seeds alone"


def compile_c(source: Path, out: Path, *flags: str) -> Path:
    command = [
        *CLANG,
        "-fsanitize=fuzzer-no-link,address",
        *flags,
        "-c",
        str(source),
        "-o",
        str(out),
    ]
    subprocess.run(command, check=True)
    return out


def link(objects: list[Path], out: Path) -> Path:
    libraries = ["-fsanitize=fuzzer,address", "-lcjson", "-Wl,--strip-debug"]
    subprocess.run([*CLANG, *map(str, objects), *libraries, "-o", str(out)], check=True)
    return out


def seconds_to_finding(fuzzer: Path, seeds: Path, cap: int) -> float | None:
    """Runs `fuzzer` until it finds something, or has had `cap` seconds of the processor."""
    with tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryFile() as log:
        corpus = Path(scratch, "corpus")
        corpus.mkdir()
        process = subprocess.Popen(
            [fuzzer, "-seed=1", "-max_len=8192", f"-dict={seeds.parent}/negg.dict", corpus, seeds],
            cwd=scratch,
            stderr=log,
            env={**os.environ, "ASAN_OPTIONS": "symbolize=0"},
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (cap, cap)),
        )
        _, status, usage = os.wait4(process.pid, 0)
        if os.waitstatus_to_exitcode(status) == -signal.SIGKILL:
            return None
        if not any(Path(scratch).glob("crash-*")):
            log.seek(0)
            sys.exit(
                f"the fuzzer ended without a crash:\n{log.read().decode(errors='replace')[-2000:]}"
            )
        return usage.ru_utime + usage.ru_stime


def measure(work: Path, library: Path, ways: list[str], cap: int, names: list[str]) -> bool:
    sources = [*ENGINE.glob("*.c"), HERE / "parsers.c"]
    objects = {it.name: compile_c(it, work / f"{it.stem}.o") for it in sources}

    @functools.cache
    def harness(kind: str, way: str) -> Path:
        source = HERE / "crashes_only.c" if way == ALONE else work / f"harness/{kind}.c"
        return compile_c(source, work / f"{kind}, {way}.o", f"-DPARSE=parse_{kind}")

    def run(kind: str, way: str, parts: dict[str, Path]) -> float | None:
        fuzzer = link([harness(kind, way), *parts.values(), library], work / "fuzzer")
        return seconds_to_finding(fuzzer, work / kind, cap)

    def report(name: str, times: list[float | None]) -> None:
        cells = ("none" if it is None else f"{it:.1f}" for it in times)
        print(f"{name:42}", *(f"{cell:>14}" for cell in cells), flush=True)

    print(f"{'':42}", *(f"{way:>14}" for way in ways))
    is_good = True
    for kind in ["egg", "save"]:
        time = run(kind, KIT, objects)
        report(f"no fault, {kind}", [time])
        is_good &= time is None
    for group, faults in tomllib.loads((HERE / "faults.toml").read_text()).items():
        for name, (kind, file, right, wrong) in faults.items():
            text = (ENGINE / file).read_text()
            if text.count(right) != 1:
                sys.exit(f"{name}: {file} must hold {right!r} once")
            if names and name not in names:
                continue
            (work / "planted.c").write_text(text.replace(right, wrong))
            parts = {**objects, file: compile_c(work / "planted.c", work / "planted.o", "-w")}
            # Without an oracle, a wrong verdict cannot be seen.
            tried = ways if group.startswith("memory") else [KIT]
            times = [run(kind, way, parts) for way in tried]
            report(f"{group}/{name}", times)
            is_good &= times[0] is not None
    return is_good


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("negg", help="the negg command")
    parser.add_argument("library", type=Path, help="libnegg_ffi.a, built with the feature fuzz")
    parser.add_argument("faults", nargs="*", help="names from faults.toml; all of them by default")
    parser.add_argument("--cap", type=int, default=60, help="processor seconds for each run")
    parser.add_argument("--kit-only", action="store_true", help="leave the comparisons out")
    parser.add_argument("--no-seeds", action="store_true", help="start from an empty corpus")
    args = parser.parse_intermixed_args()
    with tempfile.TemporaryDirectory() as work:
        subprocess.run([args.negg, "corpus", work], check=True, stdout=subprocess.DEVNULL)
        for seeds in [Path(work, "egg"), Path(work, "save")] * args.no_seeds:
            shutil.rmtree(seeds)
            seeds.mkdir()
        ways = [KIT] if args.kit_only else [KIT, ALONE]
        sys.exit(0 if measure(Path(work), args.library, ways, args.cap, args.faults) else 1)


if __name__ == "__main__":
    main()
