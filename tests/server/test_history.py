"""A player's history and progress on a server, and the same answers from the app's worker."""

import json
from decimal import ROUND_HALF_UP, Decimal
from statistics import mean

import pytest

from jungletable.bots.budget import Budget
from jungletable.server.api import back_end
from jungletable.server.storage.backup import back_up, restore
from jungletable.server.storage.deletion import prune
from jungletable.study.review import Review
from testkit.http_table import Player, Table, started

NOTHING = {"progress": {}, "helped": [], "attempts": [], "dailies": [], "days": []}


@pytest.fixture(autouse=True)
def quick_reviews(monkeypatch):
    monkeypatch.setattr(back_end, "Review", lambda record, **_: Review(record, Budget(0.01)))


def ask(client, what, player=None, held=(), **body):
    headers = player.headers if player else {}
    return client.post(
        f"/api/history/{what}", json={"held": json.dumps(held), **body}, headers=headers
    )


def learn(player, **by_game):
    return player.post("/learning", learning=json.dumps(by_game))


def resigned(client, *kinds, by=0):
    table = Table(client, "cacao", *kinds)
    table.play(4)
    assert table.post(by, "/resign").status_code == 200
    return table


def accuracy_in_review(table, seat):
    lines = table.post(seat, "/review").text.splitlines()
    parts = [json.loads(line[5:]) for line in lines if line.startswith("data:")][1:]
    own = [part["turn"]["accuracy"] for part in parts if part["seat"] == seat and part["turn"]]
    return float(mean(Decimal(str(one)) for one in own).quantize(Decimal("0.1"), ROUND_HALF_UP))


def test_a_players_games_keep_their_accuracy_when_their_tables_are_pruned(client, db_url):
    aki, ben = Player(client), Player(client, "Ben")
    shared, as_guest = resigned(client, aki, ben, by=1), resigned(client, "human", "greedy")
    assert ask(client, "games", aki).json()["games"][0]["accuracy"] is None
    expected = [accuracy_in_review(as_guest, 0), accuracy_in_review(shared, 0)]
    held = [as_guest.get(0, "/result").json()]
    assert held[0]["accuracy"] == expected[0]
    assert ask(client, "games", aki, held).json()["count"] == 2
    as_guest.post(0, "/claim", key=aki.key)
    bens = accuracy_in_review(shared, 1)
    assert prune(db_url, -1, unfinished=False) == 2
    games = ask(client, "games", aki, held).json()["games"]
    assert [(game["id"], game["standing"], game["is_kept"]) for game in games] == [
        (as_guest.id, "lost", False),
        (shared.id, "won", False),
    ]
    assert [game["accuracy"] for game in games] == expected
    assert [game["accuracy"] for game in ben.get("/export").json()["games"]] == [bens]
    progress = ask(client, "progress", aki, game="cacao").json()
    assert [point["value"] for point in progress["accuracy"]] == expected[::-1]
    assert [(one["name"], one["ahead"]) for one in progress["friends"]] == [("Ben", 1)]
    assert ask(client, "games").json() == {"games": [], "count": 0, "rivals": []}


def test_a_guests_games_are_counted_and_bad_ones_are_refused(tmp_path):
    with started(f"sqlite:///{tmp_path}/tables.db") as client:
        assert Table(client, "cacao", "human", "easy").get(0, "/result").status_code == 409
        game = resigned(client, "human", "greedy").get(0, "/result").json()
        many = [game | {"id": str(number)} for number in range(1500)]
        assert ask(client, "games", held=many).json()["count"] == 1500
        assert ask(client, "games", held=many * 2).status_code == 422
        huge = [seat | {"parts": {"gold": 10**400}} for seat in game["seats"]]
        for bad in ({"seat": 2}, {"seat": -1}, {"seats": []}, {"seats": huge}, {"id": None}):
            assert ask(client, "progress", held=[game | bad], game="cacao").status_code == 422


def test_progress_in_lessons_is_joined_backed_up_and_deleted(client, db_url, new_db_url, tmp_path):
    aki = Player(client)
    phone = NOTHING | {"progress": {"a": "helped"}, "attempts": [[5, "a", 900, False]]}
    laptop = {
        "progress": {"a": "solved", "b": "solved"},
        "helped": ["c"],
        "attempts": [[9, "a", 900, True], [5, "a", 900, False]],
        "dailies": [20_000],
        "days": [19_999, 20_000],
    }
    whole = laptop | {"progress": {"a": "helped", "b": "solved"}}
    whole["attempts"] = sorted(laptop["attempts"])
    assert learn(aki, cacao=phone).json() == {"cacao": phone}
    assert learn(aki, cacao=laptop).json() == {"cacao": whole}
    assert learn(aki, cacao=NOTHING).json() == {"cacao": whole}
    for bad in ({"chess": NOTHING}, {"cacao": {}}, {"cacao": NOTHING | {"helped": ["\0"]}}):
        assert learn(aki, **bad).status_code == 422
    back_up(db_url, tmp_path / "backup.db")
    restore(tmp_path / "backup.db", new_db_url)
    with started(new_db_url) as restored:
        export = restored.get("/api/players/me/export", headers=aki.headers).json()
        assert export["learning"] == {"cacao": whole}
    years = NOTHING | {"attempts": [[at, "a", 900, True] for at in range(3000)]}
    assert learn(aki, papua=years).json()["papua"] == years
    aki.post("/delete")
    with client.app_state["services"].store.engine.connect() as connection:
        assert connection.exec_driver_sql("SELECT * FROM learning").all() == []
