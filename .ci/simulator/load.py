"""Holds 64 busy connections and 8 stalled ones to a simulator. Reads memory from /proc.

Fails on any reply but 200 and 429, on a lost connection, on growing memory and on a lost tick.
"""

import argparse
import itertools
import json
import math
import socket
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from http.client import HTTPConnection
from pathlib import Path

from simulator import Simulator, serve

CONNECTIONS = 64
STALLED = 8
MOST_GROWTH_KIB = 2048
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
class Tally:
    statuses: Counter[int] = field(default_factory=Counter)
    # When tick 0 fell, if no tick was lost: each status narrows this from both sides.
    earliest: float = -math.inf
    latest: float = math.inf


def drive(port: int, number: int, end: float) -> Tally:
    tally = Tally()
    connection = HTTPConnection("127.0.0.1", port, timeout=10)
    for method, path, body in itertools.islice(itertools.cycle(CALLS), number, None):
        sent = time.monotonic()
        if sent > end:
            break
        connection.request(method, path, body)
        reply = connection.getresponse()
        content = reply.read()
        received = time.monotonic()
        assert not reply.will_close, "the simulator closed a busy connection"
        tally.statuses[reply.status] += 1
        if reply.status == 200 and path == "/v1/state":
            tick = int(json.loads(content)["tick"])
            tally.earliest = max(tally.earliest, sent - (tick + 1) / 60)
            tally.latest = min(tally.latest, received - tick / 60)
    connection.close()
    return tally


def stall(port: int, end: float) -> None:
    """Sends half a request, and again whenever the simulator gives up on it."""
    while (left := end - time.monotonic()) > 0:
        with socket.create_connection(("127.0.0.1", port), timeout=left) as stalled:
            stalled.sendall(b"GET /v1/state HTTP/1.1\r\nHost: loc")
            try:
                stalled.recv(1)
            except TimeoutError:
                return


def quiet_tally(port: int) -> Tally:
    """One client alone is answered at once, which pins the clock to a part of a tick."""
    return drive(port, 0, time.monotonic() + 0.5)


def resident_kib(simulator: Simulator) -> int:
    status = Path(f"/proc/{simulator.process.pid}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0])


def check(simulator: Simulator, seconds: int) -> None:
    port = simulator.port
    first = quiet_tally(port)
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
    tallies = [future.result() for future in busy]
    statuses = sum((tally.statuses for tally in tallies), Counter[int]())
    tallies += [first, quiet_tally(port)]
    slack = min(t.latest for t in tallies) - max(t.earliest for t in tallies)

    print(f"{CONNECTIONS} connections for {seconds} s: replies {dict(statuses)}")
    print(f"resident KiB after each fifth: {memory}")
    print(f"every status fits one 60 Hz clock, with {slack * 1000:.1f} ms to spare")
    assert statuses[200] > 0 and set(statuses) <= {200, 429}
    assert max(memory) - memory[0] <= MOST_GROWTH_KIB, "memory grows"
    assert 0 <= slack < 1 / 60, "a tick was lost, or the replies were too slow to tell"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("negg", help="the negg binary")
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--rate", help="the simulator's rate limit")
    args = parser.parse_args()
    with serve(args.negg, *(["--rate", args.rate] if args.rate else [])) as simulator:
        check(simulator, args.seconds)


if __name__ == "__main__":
    main()
