"""Who may have hints and reviews, and what they may rest on."""

import json

import pytest

import jungletable as jt
from jungletable.server.settings import Limits
from jungletable.study import hints, review
from testkit.http_table import Table, started

pytestmark = pytest.mark.one_database


@pytest.fixture
def client(monkeypatch):
    """The same on either database."""
    monkeypatch.setattr(review, "_USUAL_SECONDS", 0.2)
    monkeypatch.setattr(hints, "HINT", review.Budget(0.05))
    with started("sqlite://") as client:
        yield client


def events(answer):
    return [json.loads(line[5:]) for line in answer.text.splitlines() if line]


def test_among_people_study_waits_for_the_end(client):
    table = Table(client, "cacao", "human", "human")
    assert not table.see()["can_study"]
    for seat, call in ((0, "/hint"), (0, "/review"), (None, "/review")):
        assert table.post(seat, call).json()["code"] == "server.no_study"
    assert table.post(0, "/why", move="keep 1").json()["reason"]["code"] == "cacao.not_now"
    table.play(200)
    outline, *decisions = events(table.post(None, "/review"))
    assert outline["count"] == len(decisions) > 20 and not outline["guessed"]


@pytest.mark.parametrize(("rival", "hints"), [("easy", False), ("human", True)])
def test_hints_alone_or_by_agreement(client, rival, hints):
    table = Table(client, "cacao", "human", rival, hints=hints)
    before = table.see(0)
    moves = [advice["move"] for advice in table.post(0, "/hint").json()["moves"]]
    assert len(set(moves)) == 3 and set(moves) <= set(before["legal_moves"])
    line = table.post(0, "/hint").json()["moves"][0]["line"]
    assert table.post(0, "/hint", reply_to=line).json()["reply"]["seat"] == 1
    for asked in ({"move": "keep 1"}, {"line": line * 2}, {"line": []}, {"move": "", "line": line}):
        assert table.post(0, "/hint", **asked).status_code == 422
    assert table.post(None, "/hint").status_code == 401
    assert table.post(0, "/why", move=moves[0]).json() == {"reason": None}
    assert table.see(0) == before


def test_nobody_learns_of_the_movers_hand(client):
    table = Table(client, "cacao", "human", "human", hints=True)
    for call, body in (("/hint", {}), ("/why", {"move": "place 3100 1,0"})):
        assert table.post(1, call, **body).json()["code"] == "server.not_your_move"


def test_a_running_games_review_rests_on_the_callers_own_record(client):
    table = Table(client, "cacao", "human", "human", hints=True)
    table.play(8)
    own = client.post("/api/board/review", json={"record": table.get(0, "/record").text})
    outline = events(table.post(0, "/review"))[0]
    assert outline["guessed"] and outline == events(own)[0]


def test_too_much_study_is_refused_at_once():
    with started("sqlite://", limits=Limits(studies=1)) as client:
        table = Table(client, "cacao", "human", "easy")
        analysis = client.app_state["services"].analysis
        with analysis.hints.slot(), analysis.reviews.slot(), analysis.reading.slot():
            assert [table.post(0, call).status_code for call in ("/hint", "/review")] == [429, 200]
            assert (
                client.post("/api/board/review", json={"record": "game: papua"}).status_code == 429
            )
            assert client.post("/api/board", json={"record": "game: papua"}).status_code == 429
            again = {"record": table.get(0, "/record").text, "seats": [{"kind": "human"}] * 2}
            assert client.post("/api/tables", json=again).json()["code"] == "server.too_much_study"
            Table(client, "cacao", "human", "human")
            table.play(1)


def test_a_review_holds_its_place_from_its_reading_to_its_last_event(client, monkeypatch):
    pool, held = client.app_state["services"].analysis.reviews, []
    for name in ("__init__", "judge_next"):
        method = getattr(review.Review, name)
        monkeypatch.setattr(
            review.Review, name, lambda *a, m=method, **k: held.append(pool.busy) or m(*a, **k)
        )
    assert client.post("/api/board/review", json={"record": "game: papua\nplayers: 3"}).is_success
    assert (held, pool.busy) == ([1, 1], 0)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({"record": "game: papua\nplayers: 3\nroll 9"}, "line 3"),
        ({"record": '{"game": "papua", "players": 9}'}, "options"),
        ({"record": "game: papua\nplayers: 3", "at": 1}, "at: "),
        ({"record": "game: papua\nplayers: 3", "move": "move 3"}, "rolled first"),
        ({"record": "game: papua\nplayers: 3\n" + "roll 1\n" * 4002}, "at most 4000 moves"),
    ],
)
def test_bad_input_on_the_board(client, body, words):
    answer = client.post("/api/board", json=body)
    assert answer.status_code == 422 and words in answer.json()["message"]


def test_a_long_record_is_refused_before_it_is_played(client):
    record = "game: papua\nplayers: 3\n" + "move 9\n" * 20_001
    for answer, code in (
        (client.post("/api/records", content=record), "server"),
        (client.post("/api/tables", json={"record": record, "seats": []}), "server"),
        (client.post("/api/board/review", json={"record": record}), "study"),
    ):
        assert answer.json()["code"] == f"{code}.long_record"


def test_a_checked_record_gives_its_title_date_and_result(client):
    record = jt.Record("papua", 3, title="金曜\ud83d", date="2026-05-01", result="Aki won")
    found = client.post("/api/records", content=record.text()).json()
    assert [found[key] for key in ("title", "date", "result")] == ["金曜?", "2026-05-01", "Aki won"]


def test_half_a_letter_in_a_name_breaks_nothing(client):
    record = jt.Record("papua", 3, names=["\ud83d", "B", "C"]).text()
    assert client.post("/api/board", json={"record": record}).json()["names"][0] == "\ud83d"


@pytest.mark.parametrize("path", ["chess/lessons/1", "cacao/lessons/0", "cacao/riddles/1"])
def test_teaching_that_does_not_exist(client, path):
    assert client.post(f"/api/teaching/{path}", json={"moves": []}).status_code == 404
