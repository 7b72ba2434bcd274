"""Kills the server around the last moves of rated games, and counts their results.

Arguments: the number of kills, and `sqlite` or `postgresql` for only that database.
"""

import random
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass

import httpx2

import jungletable as jt
from jungletable.server.storage import ratings
from testkit.http_table import Player, Table
from testkit.postgres import running_postgres
from testkit.serving import serving

_GAMES_FOR_A_KILL = 2
_LONGEST_DELAY = 0.04  # seconds from sending to the kill; about what the two moves take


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
    for left in range(kills, -1, -1):
        with serving(db_url) as server, httpx2.Client(base_url=server.url, timeout=30) as client:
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
                time.sleep(random.uniform(0, _LONGEST_DELAY))
                server.process.kill()
    return f"{kills} kills; {fates.total()} results, each counted once; last moves: {dict(fates)}"


def main() -> None:
    kills, wanted = int(sys.argv[1]) if sys.argv[1:] else 100, sys.argv[2:]
    if "postgresql" not in wanted:
        with tempfile.TemporaryDirectory() as folder:
            print("SQLite:", kill_servers(f"sqlite:///{folder}/t.db", kills), flush=True)
    if "sqlite" not in wanted:
        with running_postgres() as postgres:
            print("PostgreSQL:", kill_servers(postgres.new_database(), kills))


if __name__ == "__main__":
    main()
