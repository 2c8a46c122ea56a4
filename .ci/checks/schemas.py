"""The JSON Schemas agree with the vectors.

A description or a save fails its schema exactly when a case refuses it for a defect that a schema
can express. A case has one defect, so whatever is refused for another reason must still pass.
"""

import base64
import json
import sys
from collections import Counter
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator

Json = dict[str, Any]

# Refusals after which there is no JSON to validate.
UNREADABLE = ("egg.truncated", "egg.json", "save.parse.json")
# Refusals for a field's presence, type, range or length.
SHAPE = (
    *("egg.missing", "egg.type", "egg.range", "egg.count", "egg.essential", "egg.limit"),
    *("save.migrate.", "save.validate."),
)
# The cases with such a code that are beyond a schema.
BEYOND = (
    # One value is compared with another.
    "egg/anims/durations-[124]-of-3",
    "egg/anims/durations-for-each-row",
    "egg/anims/*-one-row-first",
    "egg/anims/marker-counts-in-one-row",
    "egg*return-before-rush-*",
    "egg/fields/anims-2-rush-too-large",
    "egg/fields/anims-2-hit-too-large",
    "egg/fields/anims-2-return-too-large",
    "save/values/start-ahead",
    "save/values/until-*",
    "save/values/mood-twice",
    "save/values/mutation*",
    # Bytes, depth and sums of pixels.
    "egg/sizes/*-mib",
    "egg*depth-33-*",
    "egg*/pixel-sums/*",
    # The value of a decimal string.
    "save/values/seed-2-64",
    "save/values/tick-2-63",
)
# These say nothing of a schema: one is too deep for Python, and one is of a later version too.
LEFT_OUT = ("egg/shapes/depth-14001", "save/parse/depth-33")


def description(egg: str | list[Json], named: Json) -> bytes:
    parts = named[egg] if isinstance(egg, str) else egg
    file = b"".join(base64.b64decode(part["base64"]) * part.get("times", 1) for part in parts)
    return file[8 : 8 + int.from_bytes(file[4:8], "little")]


def documents(case: Json, named: Json) -> Iterator[tuple[str, bytes, str]]:
    """Each one's schema, its text, and the code that it is refused with, if any."""
    if case["steps"][0]["send"]["op"] != "load":
        yield "description", description(case["egg"], named), ""
    for step in case["steps"]:
        op, code = step["send"]["op"], step.get("code", "")
        if step.get("verdict") == "either" or code in UNREADABLE:
            continue
        if op == "load":
            yield "description", description(step.get("egg", case["egg"]), named), code
        elif op == "restore":
            yield "save", step["send"]["text"].encode(), code
        elif op == "capture":
            yield "save", json.dumps(step["expect"]["save"]).encode(), code


def should_fail(name: str, schema: str, value: Any, code: str) -> bool:
    if schema == "save" and isinstance(value, dict) and value.get("schemaVersion") == 0:
        return True  # It loads, but the schema is that of the present version.
    return code.startswith(SHAPE) and not any(fnmatch(name, pattern) for pattern in BEYOND)


def validator(name: str) -> Draft202012Validator:
    schema = json.loads(Path(f"spec/schemas/{name}.schema.json").read_bytes())
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


def main() -> None:
    validators = {name: validator(name) for name in ("description", "save")}
    names: dict[tuple[str, bytes, str], str] = {}
    for path in sorted(Path("conformance/vectors/json").glob("*.json")):
        file = json.loads(path.read_bytes())
        for case in file["cases"]:
            if case["name"] not in LEFT_OUT:
                names |= dict.fromkeys(documents(case, file["eggs"]), case["name"])

    agreed: Counter[str] = Counter()
    disagreements = []
    for (schema, text, code), name in names.items():
        value = json.loads(text)
        error = next(validators[schema].iter_errors(value), None)
        if (error is not None) == should_fail(name, schema, value, code):
            agreed[f"{schema}s that {'fail' if error else 'pass'}"] += 1
        else:
            verdict = f"fails at {error.json_path}: {error.message[:200]}" if error else "passes"
            disagreements.append(f"{name} ({code or 'accepted'}): the {schema} {verdict}")
    if disagreements:
        sys.exit("\n".join(disagreements))
    assert len(agreed) == 4, f"each schema should meet both verdicts: {agreed}"
    print(dict(agreed))


if __name__ == "__main__":
    main()
