"""Holds 64 busy connections and 8 stalled ones to a simulator. Reads memory from /proc.

Fails on any reply but 200 and 429, on a lost connection, on growing memory and on a lost tick.
"""

import argparse
import contextlib
import itertools
import json
import math
import os
import select
import socket
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from http.client import HTTPConnection
from pathlib import Path

from simulator import PATIENCE_SECONDS, Simulator, serve

CONNECTIONS = 64
STALLED = 8
MOST_GROWTH_KIB = 2048
TICK = 1 / 60
CALLS = [
    ("GET", "/v1/state", None),
    ("POST", "/v1/state", '{"state": "party", "for": 2}'),
    ("GET", "/v1/screen.png", None),
    ("POST", "/v1/event", '{"event": "tap"}'),
    ("GET", "/v1/pets", None),
    ("GET", "/agents", None),
    ("GET", "/v1/world", None),
]


@dataclass
class Client:
    """One connection, and what its replies have shown."""

    connection: HTTPConnection
    statuses: Counter[int] = field(default_factory=Counter)
    # When tick 0 fell, if no tick was lost. Each status narrows this; a slow one by less.
    earliest: float = -math.inf
    latest: float = math.inf

    def call(self, method: str, path: str, body: str | None = None) -> None:
        sent = time.monotonic()
        self.connection.request(method, path, body)
        reply = self.connection.getresponse()
        content = reply.read()
        received = time.monotonic()
        assert not reply.will_close, "the simulator closed a busy connection"
        self.statuses[reply.status] += 1
        if reply.status == 200 and path == "/v1/state":
            tick = int(json.loads(content)["tick"])
            self.earliest = max(self.earliest, sent - (tick + 1) * TICK)
            self.latest = min(self.latest, received - tick * TICK)


@contextlib.contextmanager
def connect(port: int) -> Iterator[Client]:
    with contextlib.closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE_SECONDS)) as opened:
        yield Client(opened)


def drive(port: int, number: int, end: float) -> Client:
    calls = itertools.islice(itertools.cycle(CALLS), number, None)
    with connect(port) as client:
        while not client.statuses or time.monotonic() < end:
            client.call(*next(calls))
    return client


def stall(port: int, end: float) -> None:
    """Sends half a request, and again whenever the simulator gives up on it."""
    while (left := end - time.monotonic()) > 0:
        with socket.create_connection(("127.0.0.1", port), PATIENCE_SECONDS) as stalled:
            stalled.sendall(b"GET /v1/state HTTP/1.1\r\nHost: loc")
            select.select([stalled], [], [], left)


def pin_the_clock(port: int) -> Client:
    """Asks until tick 0 is known to under half a tick: two such pins a tick apart cannot meet."""
    end = time.monotonic() + PATIENCE_SECONDS
    with connect(port) as client:
        while client.latest - client.earliest >= TICK / 2:
            assert time.monotonic() < end, "no reply was quick enough to time the ticks"
            client.call("GET", "/v1/state")
    return client


def resident_kib(simulator: Simulator) -> int:
    status = Path(f"/proc/{simulator.process.pid}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0])


def check(simulator: Simulator, seconds: int) -> None:
    port = simulator.port
    before = pin_the_clock(port)
    end = time.monotonic() + seconds
    with ThreadPoolExecutor(CONNECTIONS + STALLED) as pool:
        stalled = [pool.submit(stall, port, end) for _ in range(STALLED)]
        busy = [pool.submit(drive, port, number, end) for number in range(CONNECTIONS)]
        memory = []
        for _ in range(5):
            time.sleep((seconds - 0.5) / 5)
            memory.append(resident_kib(simulator))
    for future in stalled:
        future.result()
    clients = [future.result() for future in busy]
    statuses = sum((client.statuses for client in clients), Counter[int]())
    clients += [before, pin_the_clock(port)]
    slack = min(client.latest for client in clients) - max(client.earliest for client in clients)

    print(f"{CONNECTIONS} connections for {seconds} s: replies {dict(statuses)}")
    print(f"resident KiB after each fifth: {memory}")
    assert statuses[200] > 0 and set(statuses) <= {200, 429}
    assert max(memory) - memory[0] <= MOST_GROWTH_KIB, "memory grows"
    assert slack >= 0, f"a tick was lost or added: statuses disagree by {-slack * 1000:.1f} ms"
    print(f"every status fits one 60 Hz clock, with {slack * 1000:.1f} ms to spare")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("negg", help="the negg binary")
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--rate", help="the simulator's rate limit")
    args = parser.parse_args()
    # glibc gives each thread a heap, which grows when that thread first takes a picture. When
    # that happens is up to the scheduler, and it would look like a leak.
    os.environ["MALLOC_ARENA_MAX"] = "1"
    with serve(args.negg, *(["--rate", args.rate] if args.rate else [])) as simulator:
        check(simulator, args.seconds)


if __name__ == "__main__":
    main()
