"""Kills the server in mid-play, again and again, and looks for a lost, doubled or stuck move."""

import random
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx2

import jungletable as jt
from testkit.http_table import Table, eventually
from testkit.postgres import running_postgres
from testkit.serving import serving

_KINDS = [("cacao", "human", "easy"), ("papua", "human", "human", "hard")] * 2


class Players:
    """Four tables that are played as fast as the server allows. It remembers every answer."""

    def __init__(self) -> None:
        self.answered = 0
        self._tables: list[Table | None] = [None] * len(_KINDS)
        self._histories: dict[Table, list[str]] = {}

    def play_while(self, urls: list[str], disturb: Callable[[], None]) -> None:
        stop = threading.Event()
        with ThreadPoolExecutor(len(_KINDS)) as threads:
            playing = [
                threads.submit(self._play, n, urls[n % len(urls)], stop) for n in range(len(_KINDS))
            ]
            try:
                disturb()
            finally:
                stop.set()
            for player in playing:
                player.result()

    def wait_for(self, moves: int) -> None:
        enough = self.answered + moves
        eventually(lambda: self.answered >= enough)

    def _play(self, number: int, url: str, stop: threading.Event) -> None:
        with httpx2.Client(base_url=url, timeout=30) as client:
            while not stop.is_set():
                with suppress(httpx2.TransportError, KeyError, AssertionError):  # killed, or 503
                    table = self._tables[number] = self._tables[number] or Table(
                        client, *_KINDS[number]
                    )
                    table.client = client
                    self._move(number, table)

    def _move(self, number: int, table: Table) -> None:
        now = table.see(0)
        if now["status"] == "over":
            self._tables[number] = None
        elif now["to_move"] in table.tokens:
            now = table.see(now["to_move"])
            answer = table.move(
                now["seat"], random.choice(now["legal_moves"]), version=now["version"]
            )
            if answer.status_code == 200:
                self._keep(table, answer.json()["history"])
                self.answered += 1

    def _keep(self, table: Table, history: list[str]) -> None:
        """Whatever was answered before must still be how the game began."""
        told = self._histories.get(table, [])
        kept = zip(told, history[: len(told)], strict=True)
        if not all(old in (new, "draw ?") for old, new in kept):
            raise RuntimeError(f"an answered move was lost at {table.id}")
        self._histories[table] = history

    def check(self, url: str) -> str:
        with httpx2.Client(base_url=url, timeout=30) as client:
            for table in self._histories:
                table.client = client
                table.wait_for_person()  # no table is stuck
                now = table.see(0)
                self._keep(table, now["history"])
                record = jt.parse_record(table.get(0, "/record").text)
                choices = sum(
                    not move.startswith(("roll", "draw", "reveal")) for move in record.moves
                )
                assert now["version"] == choices + len(table.tokens) - 1  # one entry for each move
        tables = len(self._histories)
        return f"{self.answered} moves answered at {tables} tables; none lost, doubled or stuck"


def kill_servers(db_url: str, kills: int) -> str:
    players = Players()
    for _ in range(kills):
        with serving(db_url) as server:

            def kill(kill_it: Callable[[], None] = server.process.kill) -> None:
                players.wait_for(1)
                time.sleep(random.uniform(0, 0.2))
                kill_it()

            players.play_while([server.url], kill)
    with serving(db_url) as server:
        return players.check(server.url)


def main() -> None:
    kills = int(sys.argv[1]) if sys.argv[1:] else 100
    with tempfile.TemporaryDirectory() as folder:
        print(
            f"SQLite, {kills} kills: {kill_servers(f'sqlite:///{folder}/t.db', kills)}", flush=True
        )
    with running_postgres() as postgres:
        print(
            f"PostgreSQL, {kills} kills: {kill_servers(postgres.new_database(), kills)}", flush=True
        )
        players, url = Players(), postgres.new_database()

        def restart() -> None:
            for _ in range(5):
                players.wait_for(20)
                postgres.stop()
                postgres.start()

        with serving(url) as first, serving(url) as second:
            players.play_while([first.url, second.url], restart)
            print(f"PostgreSQL stopped 5 times under two servers: {players.check(second.url)}")


if __name__ == "__main__":
    main()
