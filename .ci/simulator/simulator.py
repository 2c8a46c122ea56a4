"""Starts `negg serve` for a check, on loopback and with a data folder of its own."""

import json
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

# Only a failing check waits this long, so it can allow for a very busy machine.
PATIENCE_SECONDS = 120


@dataclass
class Simulator:
    process: subprocess.Popen[bytes]
    url: str
    port: int


@contextmanager
def serve(negg: str, *arguments: str) -> Iterator[Simulator]:
    """Also checks that the simulator ends well when it is asked to."""
    with tempfile.TemporaryDirectory() as data:
        command = [negg, "serve", "--json", "--port", "0", "--data", data, *arguments]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            try:
                assert process.stdout
                hello = json.loads(process.stdout.readline())
                yield Simulator(process, hello["url"], hello["port"])
            finally:
                process.terminate()
        assert process.returncode == 0, f"negg serve ended with {process.returncode}"
