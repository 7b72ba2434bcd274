"""Kills the server around the last moves of rated games, and counts their results.

Arguments: the number of kills, and `sqlite` or `postgresql` for only that database.
"""

import multiprocessing
import random
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

import httpx2

import jungletable as jt
from jungletable.server import serve
from jungletable.server.settings import Settings
from jungletable.server.storage import ratings
from testkit.http_table import Player, Table
from testkit.postgres import running_postgres

_GAMES_FOR_A_KILL = 2
# Each server is forked from a process that has done the imports, which take most of a start.
_PROCESSES = multiprocessing.get_context("forkserver")


def _serve(db_url: str, parent: Connection) -> None:
    serve.serve(("127.0.0.1", 0), db_url, Settings(), [], lambda url, _: parent.send(url))


@contextmanager
def serving(db_url: str) -> Iterator[tuple[BaseProcess, httpx2.Client]]:
    here, there = _PROCESSES.Pipe()
    (server := _PROCESSES.Process(target=_serve, args=(db_url, there))).start()
    there.close()
    try:
        with httpx2.Client(base_url=here.recv(), timeout=30) as client:
            yield server, client
    finally:
        server.kill()
        server.join()


@dataclass
class LastMove:
    table: Table
    seat: int
    move: str
    version: int
    is_answered: bool = False

    def send(self) -> int | None:
        with suppress(httpx2.TransportError):
            status: int = self.table.move(self.seat, self.move, version=self.version).status_code
            self.is_answered |= status == 200
            return status
        return None


def up_to_last_move(client: httpx2.Client, players: list[Player]) -> LastMove:
    table = Table(client, "cacao", *random.sample(players, 2), rated=True)
    now = table.see(0)
    while True:
        if now["seat"] != now["to_move"]:
            now = table.see(now["to_move"])
        move = LastMove(table, now["seat"], random.choice(now["legal_moves"]), now["version"])
        state = jt.load_view(now["position"], now["seat"]).sample(0)
        state.play(move.move)
        if state.to_move is None:
            return move
        now = table.move(move.seat, move.move, version=move.version).json()


def rated_games(players: list[Player]) -> int:
    seats: int = sum(one.see()["ratings"].get("cacao", {"games": 0})["games"] for one in players)
    return seats // 2


def kill_servers(db_url: str, kills: int) -> str:
    players: list[Player] = []
    moves: list[LastMove] = []
    fates: Counter[str] = Counter()
    delay = 0.03  # seconds from sending to the kill. It follows how long the moves take
    for left in range(kills, -1, -1):
        with serving(db_url) as (server, client):
            players = players or [Player(client, f"Player {number}") for number in range(6)]
            for user in (*players, *(move.table for move in moves)):
                user.client = client
            stored = [move.table.see()["status"] == "over" for move in moves]
            assert rated_games(players) == fates.total() + sum(stored)
            for move, is_stored in zip(moves, stored, strict=True):
                assert is_stored or not move.is_answered
                fates[
                    "answered"
                    if move.is_answered
                    else "stored unanswered"
                    if is_stored
                    else "not stored"
                ] += 1
                assert move.send() == (409 if is_stored else 200)
            assert rated_games(players) == fates.total()
            if not left:
                before = [player.get("/export").json()["games"] for player in players]
                assert ratings.rebuild(db_url) == fates.total() == sum(map(len, before)) / 2
                assert [player.get("/export").json()["games"] for player in players] == before
                break
            moves = [up_to_last_move(client, players) for _ in range(_GAMES_FOR_A_KILL)]
            with ThreadPoolExecutor(len(moves)) as threads:
                threads.map(LastMove.send, moves)
                time.sleep(random.uniform(0.5, 1.5) * delay)
                server.kill()
            delay *= 1.1 ** sum(-1 if move.is_answered else 1 for move in moves)
    return f"{kills} kills; {fates.total()} results, each counted once; last moves: {dict(fates)}"


def main() -> None:
    _PROCESSES.set_forkserver_preload(["jungletable.server.serve", "testkit.http_table", "psycopg"])
    kills, wanted = int(sys.argv[1]) if sys.argv[1:] else 100, sys.argv[2:]
    if "postgresql" not in wanted:
        with tempfile.TemporaryDirectory() as folder:
            print("SQLite:", kill_servers(f"sqlite:///{folder}/t.db", kills), flush=True)
    if "sqlite" not in wanted:
        with running_postgres() as postgres:
            print("PostgreSQL:", kill_servers(postgres.new_database(), kills))


if __name__ == "__main__":
    main()
