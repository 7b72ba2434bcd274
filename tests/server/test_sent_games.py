"""Games against bots that the app has finished by itself, and then sends to their player."""

import json
from random import Random

import pytest

import jungletable as jt
from jungletable.club import sent_games
from jungletable.server.settings import Limits
from jungletable.worker.back_end import LocalBackEnd
from jungletable.worker.local_tables import LocalTables
from testkit import positions
from testkit.http_table import Player, started
from tests.server.test_history import ask

ENDED_AT = 1_700_000_000.5


class App:
    """One table in the app's own engine, with a person in the last seat."""

    def __init__(self, game, *levels, **body):
        self.tables, self.rng = LocalTables(lambda: ENDED_AT, Random(1)), Random(2)
        self.id, self.seat = None, len(levels)
        seats = [*({"kind": "bot", "level": level} for level in levels), {"kind": "human"}]
        self.call("", game=game, seats=seats, **body)
        self.call(f"seats/{self.seat}", name="Guest", token="own")

    def call(self, tail, **body):
        path = f"tables/{self.id}/{tail}" if self.id else "tables"
        token = "own" if self.id and not tail.startswith("seats") else None
        method = "GET" if tail in ("to-send", "result") else "POST"
        result = LocalBackEnd(self.tables, token, "en", None).request(method, path, body)
        self._store(result.get("write"))
        return result["answer"]

    def _store(self, write):
        if write:
            self.id = write["table"]
            self.tables.load(self.id, write["number"], [write["entry"]])

    def play(self, most=10_000):
        for _ in range(most):
            if (table := self.tables.get(self.id)).to_move is None:
                break
            move = self.rng.choice(table.history.state.legal_moves())
            if table.bot_due:
                self._store(self.tables.bot_move(self.id, table.number, move))
            else:
                self.call("moves", version=table.version, move=move)
        return self

    def resign(self):
        self.call("resign")
        return self.play()


def taken_back():
    app = App("cacao", "easy").play(8)
    app.call("requests", what="takeback", version=app.tables.get(app.id).version)
    return app.play()


def from_a_position():
    record = positions.record(positions.papua([[45], [44], [43]], die=1))
    return App("papua", "easy", "hard", record=record).play()


def from_a_record():
    return App("cacao", "easy", record=App("cacao", "easy").play().call("record", moves=20)).play()


GAMES = {
    "take-back": taken_back,
    "modules": lambda: App("cacao", "expert", options={"modules": "huts gems"}).play(),
    "papua": lambda: App("papua", "easy", "hard").play(),
    "resigned": lambda: App("cacao", "easy").play(5).resign(),
    "stand-in": lambda: App("cacao", "easy", "normal").play(9).resign(),
    "position": from_a_position,
    "record": from_a_record,
}


def send(player, app, **changes):
    return player.post("/sent-games", **app.call("to-send") | changes)


def test_a_sent_game_is_the_same_game_and_is_never_rated(client):
    aki = Player(client)
    for name, make in GAMES.items():
        app = make()
        table_id = send(aki, app).json()["id"]
        [copy] = [one for one in ask(client, "games", aki).json()["games"] if one["id"] == table_id]
        own = app.call("result") | {"id": table_id, "standing": copy["standing"]}
        own["seats"][app.seat] |= {"name": "Aki", "player": aki.id}
        assert copy == own and not copy["rated"], name
        there = jt.parse_record(client.get(f"/api/tables/{table_id}/record").text)
        here = jt.parse_record(app.call("record"))
        assert (there.moves, there.stand_ins) == (here.moves, here.stand_ins), name
    me = aki.see()
    assert (me["ratings"], len(me["tables"])) == ({}, len(GAMES))
    assert client.get("/api/lobby").json()["tables"] == []


def test_it_counts_once_and_goes_with_its_player(client):
    aki, ben, app = Player(client), Player(client, "Ben"), GAMES["resigned"]()
    [table_id] = {send(aki, app).json()["id"] for _ in range(2)}
    assert send(ben, app).json()["id"] != table_id
    assert ask(client, "games", aki).json()["count"] == 1
    held = [app.call("result") | {"sent_as": table_id, "accuracy": 80.0}]
    [listed] = ask(client, "games", aki, held).json()["games"]
    assert (listed["id"], listed["accuracy"]) == (app.id, 80.0)
    assert aki.post("/delete").is_success
    assert client.get(f"/api/tables/{table_id}").status_code == 404


def test_only_the_moves_are_believed(client):
    aki, app = Player(client), GAMES["resigned"]()
    record = jt.parse_record(app.call("record"))
    record.places, record.names, record.title = (2, 1), ["Ben", "Chie"], "The final"
    table_id = send(aki, app, record=record.text(), ended_at=1e12).json()["id"]
    [game] = ask(client, "games", aki).json()["games"]
    assert game["standing"] == "lost" and game["ended_at"] < 1e11
    text = client.get(f"/api/tables/{table_id}/record").text + json.dumps(game)
    assert not any(words in text for words in ("Ben", "Chie", "final"))


def test_what_is_not_a_finished_game_against_bots_is_refused(client, monkeypatch):
    aki, app = Player(client), GAMES["resigned"]()
    text = app.call("record")

    def with_seats(*seats):
        record = jt.parse_record(text)
        record.seats = [*seats]
        return {"record": record.text()}

    for changes, status in (
        ({"resigned": False}, 409),
        ({"record": text + "place 9999 0,0\n"}, 422),
        ({"record": text + "#" * sent_games.MAX_LETTERS}, 422),
        (with_seats("human", "human"), 422),
        (with_seats("easy", "easy"), 422),
        (with_seats("champion", "human"), 422),
        (with_seats(), 422),
        ({"ended_at": -1}, 422),
        ({"rated": True}, 422),
    ):
        assert send(aki, app, **changes).status_code == status, changes
    monkeypatch.setattr(sent_games, "MAX_MOVES", 5)
    assert send(aki, app).json()["code"] == "server.long_record"
    assert client.post("/api/players/me/sent-games", json=app.call("to-send")).status_code == 401
    assert ask(client, "games", aki).json()["count"] == 0


@pytest.mark.parametrize(
    ("limit", "code"),
    [
        ("sent_games_per_hour", "club.too_many_sent_games"),
        ("tables_per_hour", "server.too_many_tables"),
    ],
)
def test_the_hosts_limits_hold(engine, limit, code):
    with started(engine, limits=Limits(**{limit: 1})) as client:
        aki, app = Player(client), GAMES["resigned"]()
        assert send(aki, app).is_success
        assert send(aki, app).json()["code"] == code
