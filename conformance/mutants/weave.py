"""Puts many of cargo-mutants' mutants into one build, in which $NEGG_MUTANT switches one on.

A function gets a copy of its body for each of its mutants:

    fn f() -> T { match crate::mutant() { 7 => return { MUTATED BODY }, _ => {} } BODY }
"""

import re
from collections import defaultdict
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

SWITCH = """
extern crate std;
fn mutant() -> usize {
    static NUMBER: std::sync::OnceLock<usize> = std::sync::OnceLock::new();
    *NUMBER.get_or_init(|| std::env::var("NEGG_MUTANT").unwrap().parse().unwrap())
}
"""

# rustfmt ends a line with the brace that opens a body.
SIGNATURE = re.compile(r"^[ \t]*(?:pub\S* )?(const )?fn \w+.*?\{$", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True)
class Mutant:
    """One change to one file. Ranges count characters of the file."""

    number: int
    name: str
    file: str
    span: range
    replacement: str
    # The inside of its function's braces; none when it cannot be switched at run time.
    body: range | None


def read(number: int, listed: dict[str, Any], source: str) -> Mutant:
    """Makes a mutant of an entry of `cargo mutants --list --json`."""
    line_starts = [0, *accumulate(len(line) + 1 for line in source.split("\n"))]

    def offsets(span: dict[str, dict[str, int]]) -> range:
        start, end = (
            line_starts[span[key]["line"] - 1] + span[key]["column"] - 1 for key in ("start", "end")
        )
        return range(start, end)

    span, body = offsets(listed["span"]), None
    if function := listed["function"]:
        whole = offsets(function["span"])
        signature = SIGNATURE.search(source, source.rfind("\n", 0, whole.start) + 1)
        # The compiler runs a constant function, and the copies of an `impl Trait` differ in type.
        if (
            signature
            and not signature[1]
            and "impl " not in function["return_type"]
            and signature.end() <= span.start
        ):
            body = range(signature.end(), whole.stop - 1)
    return Mutant(number, listed["name"], listed["file"], span, listed["replacement"], body)


def weavable(mutants: list[Mutant]) -> list[Mutant]:
    """Those that have a body, but for the ones of a function inside another."""
    bodies = {(mutant.file, mutant.body) for mutant in mutants if mutant.body}
    nested = {
        (file, inner)
        for file, inner in bodies
        for own, outer in bodies
        if own == file and inner.start - 1 in outer
    }
    return [
        mutant for mutant in mutants if mutant.body and (mutant.file, mutant.body) not in nested
    ]


def weave(
    source: str, mutants: list[Mutant], unviable: set[Mutant]
) -> tuple[str, dict[Mutant, range]]:
    """The source with all these mutants of it, and the lines that each one takes up.

    A function keeps its switch when all its mutants are unviable, so that a switch in the wrong
    place stops the build and is not put down to them.
    """
    functions: dict[int, list[tuple[Mutant, range]]] = defaultdict(list)
    for mutant in mutants:
        assert mutant.body
        functions[mutant.body.start].append((mutant, mutant.body))
    text, done, lines = "", 0, {}
    for start, own in sorted(functions.items()):
        text += source[done:start] + " match crate::mutant() {\n"
        for mutant, body in own:
            if mutant in unviable:
                continue
            before, after = source[start : mutant.span.start], source[mutant.span.stop : body.stop]
            changed = f"{before}{mutant.replacement} {after}"
            first = text.count("\n") + 1
            text += f"{mutant.number} => return {{{changed}}},\n"
            lines[mutant] = range(first, text.count("\n") + 1)
        text, done = text + "_ => {} }", start
    # Forced inlining would multiply the copies by those of each caller.
    return (text + source[done:]).replace("#[inline(always)]", ""), lines
