"""Pairs six rounds on a real server, while every entrant's phone polls and moves are timed."""

import http.client
import random
import re
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations, cycle

import httpx2

from testkit.http_table import Player, Table, Tournament
from testkit.serving import serving

TRIALS = ((128, 2), (512, 2), (512, 4))  # entrants, and the size of a table
ROUNDS = 6
POLL_INTERVAL = 3.0  # seconds, as on the page
POLLING_THREADS = 16


def move_time(table: Table) -> float:
    now = table.see(table.see()["to_move"])
    started = time.perf_counter()
    table.move(now["seat"], now["legal_moves"][0], version=now["version"]).raise_for_status()
    return 1000 * (time.perf_counter() - started)


def poll(event: Tournament, players: list[Player], stop: threading.Event) -> float:
    """For some of the phones, with a light client. Returns the slowest answer's seconds."""
    connection = http.client.HTTPConnection(event.client.base_url.netloc.decode(), timeout=60)
    versions, slowest = dict.fromkeys(players, event.see()["version"]), 0.0
    for player in cycle(players):
        started = time.perf_counter()
        connection.request(
            "GET", f"{event.path}?version={versions[player]}", headers=player.headers
        )
        if found := re.search(rb'"version":(\d+)', connection.getresponse().read()):
            versions[player] = int(found[1])
        slowest = max(slowest, seconds := time.perf_counter() - started)
        if stop.wait(max(0, POLL_INTERVAL / len(players) - seconds)):
            break
    connection.close()
    return slowest


def trial(client: httpx2.Client, players: list[Player], size: int) -> str:
    """The last round is played on screen, so its time includes opening its tables."""
    event = Tournament(client, players, table_size=size, rounds=ROUNDS, real_tables=True)
    rng = random.Random(size)
    for number in range(1, ROUNDS):
        for table in event.pair(number).json()["rounds"][-1]["tables"]:
            event.report(table, rng.sample(range(1, size + 1), size)).raise_for_status()
    other = Table(client, "papua", *["human"] * 6)
    stop, beside = threading.Event(), []
    with ThreadPoolExecutor(POLLING_THREADS + 1) as pool:
        shares = (players[n::POLLING_THREADS] for n in range(POLLING_THREADS))
        polls = [pool.submit(poll, event, share, stop) for share in shares]
        try:
            time.sleep(POLL_INTERVAL)
            quiet = [move_time(other) for _ in range(40)]
            pairing = pool.submit(event.post, "/rounds", number=ROUNDS, real_tables=False)
            until = time.monotonic() + 2 * POLL_INTERVAL  # by when every phone has the round
            while time.monotonic() < until or not pairing.done():
                beside.append(move_time(other))
                time.sleep(0.05)
        finally:
            stop.set()
    answer = pairing.result()
    tables = [table["players"] for one in answer.json()["rounds"] for table in one["tables"]]
    meetings = Counter(two for seated in tables for two in combinations(sorted(seated), 2))
    repeats, seconds = meetings.total() - len(meetings), answer.elapsed.total_seconds()
    moves = f"slowest of {len(beside)} moves elsewhere {max(beside):.0f} ms, else {max(quiet):.0f}"
    polled = f"slowest poll {1000 * max(one.result() for one in polls):.0f} ms"
    return (
        f"{len(players)} at tables of {size}: {seconds:.2f} s, {repeats} repeats; {moves}; {polled}"
    )


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(f"sqlite:///{folder}/tables.db") as server,
        httpx2.Client(base_url=server.url, timeout=60) as client,
    ):
        players = [Player(client, f"Player {number}") for number in range(512)]
        for entrants, size in TRIALS:
            print(trial(client, players[:entrants], size), flush=True)


if __name__ == "__main__":
    main()
