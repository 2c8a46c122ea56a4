"""Runs the `api` level against a simulator, and holds its replies against the OpenAPI file.

Usage: api.py NEGG
"""

import json
import subprocess
import sys
from http.client import HTTPConnection
from typing import Any

import jsonschema
import openapi_spec_validator
from simulator import PATIENCE_SECONDS, serve


def call(port: int, method: str, path: str, body: Any = None) -> Any:
    connection = HTTPConnection("127.0.0.1", port, timeout=PATIENCE_SECONDS)
    connection.request(method, path, None if body is None else json.dumps(body))
    return json.load(connection.getresponse())


def check_openapi(port: int) -> None:
    document = call(port, "GET", "/openapi.json")
    openapi_spec_validator.validate(document)

    def validate(value: Any, part: Any) -> None:
        schema = part["content"]["application/json"]["schema"]
        jsonschema.validate(value, {**schema, "components": document["components"]})

    save = call(port, "GET", "/v1/world")
    for path, operations in document["paths"].items():
        operations.pop("parameters", None)
        for method, operation in operations.items():
            good, body = operation["responses"]["200"], None
            if request := operation.get("requestBody"):
                body = request["content"]["application/json"].get("example", save)
                validate(body, request)
            if "application/json" in good["content"]:
                validate(call(port, method.upper(), path.format(slot="a"), body), good)
    refusal = call(port, "POST", "/v1/state", {"state": "none"})
    validate(refusal, document["components"]["responses"]["Refused"])


if __name__ == "__main__":
    with serve(sys.argv[1]) as simulator:
        conform = ["conform", "--url", simulator.url, "--timeout", str(PATIENCE_SECONDS)]
        subprocess.run([sys.argv[1], *conform], check=True)
        check_openapi(simulator.port)
