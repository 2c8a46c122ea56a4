"""Starts `negg serve` for a check, on loopback."""

import json
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

# Only a failing check waits this long, so it can allow for a very busy machine.
TIMEOUT_SECONDS = 120


@dataclass
class Simulator:
    process: subprocess.Popen[bytes]
    url: str
    port: int

    def call(self, method: str, path: str, body: Any = None) -> Any:
        connection = HTTPConnection("127.0.0.1", self.port, timeout=TIMEOUT_SECONDS)
        connection.request(method, path, None if body is None else json.dumps(body))
        return json.load(connection.getresponse())


@contextmanager
def serve(
    negg: str, *arguments: str, port: int = 0, data: Path | None = None
) -> Iterator[Simulator]:
    """Without `data`, it gets a new folder. It is killed at the end."""
    with tempfile.TemporaryDirectory() as scratch:
        options = ["--json", "--port", str(port), "--data", str(data or scratch)]
        command = [negg, "serve", *options, *arguments]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            try:
                assert process.stdout
                hello = json.loads(process.stdout.readline())
                yield Simulator(process, hello["url"], hello["port"])
            finally:
                process.kill()
