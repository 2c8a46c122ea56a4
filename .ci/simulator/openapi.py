"""Validates the OpenAPI file, and a simulator's replies against it, with independent libraries.

Usage: openapi.py NEGG
"""

import sys
from typing import Any

import jsonschema
import openapi_spec_validator
from simulator import Simulator, serve


def check_openapi(simulator: Simulator) -> None:
    document = simulator.call("GET", "/openapi.json")
    openapi_spec_validator.validate(document)

    def validate(value: Any, part: Any) -> None:
        schema = part["content"]["application/json"]["schema"]
        jsonschema.validate(value, {**schema, "components": document["components"]})

    save = simulator.call("GET", "/v1/world")
    for path, operations in document["paths"].items():
        operations.pop("parameters", None)
        for method, operation in operations.items():
            good, body = operation["responses"]["200"], None
            if request := operation.get("requestBody"):
                body = request["content"]["application/json"].get("example", save)
                validate(body, request)
            if "application/json" in good["content"]:
                validate(simulator.call(method.upper(), path.format(slot="a"), body), good)
    refusal = simulator.call("POST", "/v1/state", {"state": "none"})
    validate(refusal, document["components"]["responses"]["Refused"])


if __name__ == "__main__":
    with serve(sys.argv[1]) as simulator:
        check_openapi(simulator)
