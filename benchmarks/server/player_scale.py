"""A player's pages and the leaderboard, at 100,000 games and 10,000 players and at a tenth."""

import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack
from functools import partial
from random import Random
from statistics import median

import httpx2
import sqlalchemy as sa

from benchmarks.server.scale import timed
from jungletable.server.storage import ratings, schema
from jungletable.server.storage.database import open_database, using
from jungletable.support.fields import Json
from jungletable.tables.tokens import hash_token
from testkit.http_table import Player, Table, started
from testkit.postgres import running_postgres
from testkit.serving import serving

_GAMES_FOR_A_PLAYER = 10
_PAGES = {
    "a player's page": ("/api/players/me", "/api/players/me/devices"),
    "the leaderboard": ("/api/leaderboard/cacao",),
    "the first page": ("/api/players/me/invitations",),
    "the end of a game": ("/api/history/milestones",),
    "the list of games": ("/api/history/games",),
    "progress": ("/api/history/progress",),
}
_POSTED: dict[str, Json] = {
    "/api/history/milestones": {"game": "cacao", "table": ""},
    "/api/history/games": {},
    "/api/history/progress": {"game": "cacao"},
}
Rows = dict[sa.Table, list[Json]]


def one_game() -> Rows:
    """The rows that a rated game leaves. Its entries are left out, as no page here reads them."""
    with using(open_database("sqlite://")) as engine, started(engine) as client:
        Table(client, "cacao", Player(client), Player(client), rated=True).play(200)
        with engine.connect() as connection:
            return {
                table: [dict(row) for row in connection.execute(table.select()).mappings()]
                for table in (schema.tables, schema.seats, schema.results, schema.player_results)
            }


def copies(game: Rows, players: int) -> Rows:
    rng = Random(1)
    rows: Rows = defaultdict(list)
    ids = [rng.randbytes(8).hex() for _ in range(players)]
    for number, player in enumerate(ids):
        rows[schema.players].append({"id": player, "name": f"Player {number}"})
        device = {"id": player, "player_id": player, "key_hash": hash_token(f"key.{number}")}
        rows[schema.devices].append(device | {"label": "", "added_at": 0, "seen_at": time.time()})
    (table,), (result,) = game[schema.tables], game[schema.results]
    for number in range(1, players * _GAMES_FOR_A_PLAYER + 1):
        table_id, pair = rng.randbytes(11).hex(), rng.sample(ids, 2)
        seats = [
            seat | {"player": one} for seat, one in zip(result["body"]["seats"], pair, strict=True)
        ]
        body = result["body"] | {"id": table_id, "seats": seats}
        rows[schema.tables].append(table | {"id": table_id})
        rows[schema.results].append({"table_id": table_id, "rated_number": number, "body": body})
        for kind in (schema.seats, schema.player_results):
            for row, player in zip(game[kind], pair, strict=True):
                rows[kind].append(
                    row | {"table_id": table_id, "player_id": player, "ended_at": number}
                )
    return rows


def fill(url: str, rows: Rows) -> None:
    with using(open_database(url)) as engine, engine.begin() as connection:
        for table, values in rows.items():
            connection.execute(table.insert(), values)
        if engine.name == "postgresql":  # which does this by itself, but later
            connection.exec_driver_sql("ANALYZE")
    seconds = timed(partial(ratings.rebuild, url)) / 1000
    print(f"  rebuilt the ratings of {len(rows[schema.results])} games in {seconds:.0f} s")


def open_page(client: httpx2.Client, paths: tuple[str, ...], player: int) -> None:
    for path in paths:
        method, key = "POST" if path in _POSTED else "GET", f"Bearer key.{player}"
        answer = client.request(
            method, path, json=_POSTED.get(path), headers={"Authorization": key}
        )
        answer.raise_for_status()


def compare(urls: list[str], game: Rows) -> None:
    """The two servers are asked in turn, so that the machine's changes of speed hit both."""
    for url, players in zip(urls, (1000, 10_000), strict=True):
        fill(url, copies(game, players))
    with ExitStack() as stack:
        servers = [stack.enter_context(serving(url)) for url in urls]
        clients = [stack.enter_context(httpx2.Client(base_url=one.url)) for one in servers]
        for name, paths in _PAGES.items():
            times = [
                [timed(partial(open_page, client, paths, player)) for client in clients]
                for player in range(300)
            ]
            few, many = map(median, zip(*times, strict=True))
            print(f"  {name}: {few:.1f} and {many:.1f} ms, {many / few:.2f} times", flush=True)


def main() -> None:
    game = one_game()
    with tempfile.TemporaryDirectory() as folder:
        print("SQLite")
        compare([f"sqlite:///{folder}/{name}.db" for name in ("few", "many")], game)
    with running_postgres() as postgres:
        print("PostgreSQL")
        compare([postgres.new_database(), postgres.new_database()], game)


if __name__ == "__main__":
    main()
