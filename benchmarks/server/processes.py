"""What a move of a signed-in player costs one and two server processes on PostgreSQL, and it.

A machine with two cores cannot run four, so their capacity is worked out from those costs.
"""

import asyncio
import gc
import resource
from contextlib import ExitStack

import psutil
import uvloop

from benchmarks.server.live_tables import Caller, Crowd
from benchmarks.server.load import OPTIONS, port_of
from testkit.postgres import running_postgres
from testkit.serving import Server, serving

TABLES, SECONDS = 500, 10  # for each process
RATES = {1: range(300, 1600, 200), 2: (300, 500)}  # moves a second at each, by their number


def cpu_seconds(processes: list[psutil.Process]) -> float:
    return float(sum(sum(one.cpu_times()[:2]) for one in processes))


async def measure_all(servers: list[Server]) -> None:
    crowds = [Crowd(Caller(port_of(one), by_socket=True, signs_in=True), TABLES) for one in servers]
    for rate in RATES[len(servers)]:
        print(f"{len(servers)} at {rate}: {await measure(servers, crowds, rate)}", flush=True)


async def measure(servers: list[Server], crowds: list[Crowd], rate: int) -> str:
    for crowd in crowds:
        await crowd.fill()
    gc.collect()
    gc.disable()  # or this process's own pauses would count against the servers
    database = [one for one in psutil.process_iter(["name"]) if one.info["name"] == "postgres"]
    groups = [[psutil.Process(one.process.pid) for one in servers], database]
    before = [*map(cpu_seconds, groups)]
    found = await asyncio.gather(*(crowd.delays(rate, SECONDS, give_up=5) for crowd in crowds))
    delays = sorted(delay for some in found for delay in some)
    ours, theirs = (
        1000 * (cpu_seconds(one) - at) / len(delays) for one, at in zip(groups, before, strict=True)
    )
    slow = 1000 * delays[int(0.99 * len(delays))]
    return f"servers {ours:.2f} ms a move, PostgreSQL {theirs:.2f} ms; 99% within {slow:.0f} ms"


def main() -> None:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with running_postgres() as postgres:
        for count in RATES:
            with ExitStack() as stack:
                url = postgres.new_database()
                servers = [stack.enter_context(serving(url, options=OPTIONS)) for _ in range(count)]
                uvloop.run(asyncio.wait_for(measure_all(servers), 300))


if __name__ == "__main__":
    main()
