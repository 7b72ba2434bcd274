"""The most moves a second that one process on SQLite shows in time, beside the release's.

The two servers take turns, since a machine's speed drifts. Each one's rate rises after a trial that
it passes, and falls after one that it fails. Its capacity is the median of its last rates, which
all come after its first failure: until then they say only how far it has climbed.
"""

import argparse
import asyncio
import gc
import os
import re
import resource
import sys
import tempfile
from contextlib import ExitStack
from itertools import chain, repeat
from pathlib import Path
from statistics import median

import uvloop

from benchmarks import yardsticks
from benchmarks.server.live_tables import Caller, Crowd
from testkit.serving import Server, serving

IN_TIME = 0.1  # seconds within which all seats must see 99% of the moves
OPTIONS = ["--limit", "tables_per_hour=100000", "--limit", "players_per_hour=100000"]
_FIRST_RATE = 200
_FIRST_STEPS, _STEP = (1.5, 1.4, 1.3, 1.2), 1.1


async def keeps_up(name: str, crowd: Crowd, rate: int, seconds: int) -> bool:
    await crowd.fill()
    gc.collect()
    gc.disable()  # or this process's own pauses would count against the server
    found = await crowd.delays(rate, seconds, give_up=10 * IN_TIME)
    middle, slow = (found[int(len(found) * share)] for share in (0.5, 0.99))
    times = f"median {1000 * middle:.0f} ms, 99% within {1000 * slow:.0f} ms"
    refused = "{} of {} new tables turned away".format(*crowd.turned_away)
    print(f"{name}, {rate} a second: {times}; {refused}", flush=True)
    return slow <= IN_TIME and len(found) == rate * seconds


def port_of(server: Server) -> int:
    return int(server.url.rpartition(":")[2])


def pin(pid: int, core: int) -> None:
    for thread in Path(f"/proc/{pid}/task").iterdir():
        os.sched_setaffinity(int(thread.name), {core})


async def capacities(servers: dict[str, Server], asked: argparse.Namespace) -> dict[str, float]:
    """The server on trial has a core to itself. The other waits on the client's."""
    ours, theirs = sorted(os.sched_getaffinity(0))[:2]
    pin(os.getpid(), ours)
    trials, rates = asked.trials, dict.fromkeys(servers, _FIRST_RATE)
    crowds = {
        name: Crowd(
            Caller(port_of(server), by_socket=name == "today", signs_in=asked.players), asked.tables
        )
        for name, server in servers.items()
    }
    for crowd in crowds.values():
        await crowd.fill()
    counted = {name: list[int]() for name in servers}
    steps = chain(_FIRST_STEPS, repeat(_STEP))
    while min(map(len, counted.values())) < trials:
        step = next(steps)
        for name, crowd in crowds.items():
            for other, server in servers.items():
                pin(server.process.pid, theirs if other == name else ours)
            rate = rates[name]
            passed = await keeps_up(name, crowd, rate, asked.seconds)
            rates[name] = round(rate * step if passed else rate / step)
            if counted[name] or not passed:
                counted[name].append(rates[name])
    return {name: median(tried[-trials:]) for name, tried in counted.items()}


def peak_megabytes(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024 / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("tables", 1000), ("trials", 16), ("seconds", 5)):
        parser.add_argument(f"--{name}", type=int, default=default)
    parser.add_argument("--players", action="store_true", help="signed in, in place of guests")
    asked = parser.parse_args()
    pythons = {"today": sys.executable, yardsticks.RELEASE: str(yardsticks.installed())}
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(dir="."))
        servers = {
            name: stack.enter_context(
                serving(f"sqlite:///{folder}/{name}.db", options=OPTIONS, python=python)
            )
            for name, python in pythons.items()
        }
        found = uvloop.run(asyncio.wait_for(capacities(servers, asked), 1800))
        for name, server in servers.items():
            peak = peak_megabytes(server.process.pid)
            print(f"{name}: {found[name]:.0f} moves a second, in {peak:.0f} MB")
    print(f"{found['today'] / found[yardsticks.RELEASE]:.2f} times the release")


if __name__ == "__main__":
    main()
