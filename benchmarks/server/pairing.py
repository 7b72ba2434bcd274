"""Pairs six rounds for 256 entrants on a real server, while moves are timed at another table."""

import random
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import httpx2

from testkit.http_table import Player, Table, Tournament
from testkit.serving import serving

ENTRANTS, ROUNDS = 256, 6


def move_time(table: Table) -> float:
    now = table.see(table.see()["to_move"])
    started = time.perf_counter()
    table.move(now["seat"], now["legal_moves"][0], version=now["version"]).raise_for_status()
    return 1000 * (time.perf_counter() - started)


def trial(client: httpx2.Client, players: list[Player], size: int) -> str:
    """The last round is played on screen, so its time includes opening its tables."""
    event = Tournament(client, players, table_size=size, rounds=ROUNDS, real_tables=True)
    rng = random.Random(size)
    for number in range(1, ROUNDS):
        for table in event.pair(number).json()["rounds"][-1]["tables"]:
            event.report(table, rng.sample(range(1, size + 1), size)).raise_for_status()
    other = Table(client, "papua", *["human"] * 6)
    quiet, beside = [move_time(other) for _ in range(40)], []
    with ThreadPoolExecutor() as pool:
        pairing = pool.submit(event.post, "/rounds", number=ROUNDS, real_tables=False)
        while not pairing.done():
            beside.append(move_time(other))
            time.sleep(0.02)
    answer = pairing.result()
    tables = [table["players"] for one in answer.json()["rounds"] for table in one["tables"]]
    meetings = Counter(two for seated in tables for two in combinations(sorted(seated), 2))
    repeats, seconds = meetings.total() - len(meetings), answer.elapsed.total_seconds()
    moves = f"slowest of {len(beside)} moves elsewhere {max(beside):.0f} ms, else {max(quiet):.0f}"
    return f"tables of {size}: {seconds:.2f} s, {repeats} repeated meetings; {moves}"


def main() -> None:
    options = ["--limit", f"players_per_hour={ENTRANTS}"]
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(f"sqlite:///{folder}/tables.db", options=options) as server,
        httpx2.Client(base_url=server.url, timeout=60) as client,
    ):
        players = [Player(client, f"Player {number}") for number in range(ENTRANTS)]
        for size in (2, 4):
            print(trial(client, players, size), flush=True)


if __name__ == "__main__":
    main()
