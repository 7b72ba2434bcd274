"""Resigning, rated tables, and the results and ratings that they leave."""

from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa

import jungletable as jt
from jungletable.server.storage import deletion, ratings, schema
from testkit.http_table import Player, Table, eventually, started


def rated_game(client, winner, loser):
    table = Table(client, "cacao", winner, loser, rated=True).all_move()
    assert table.post(1, "/resign").json()["winners"] == [0]
    return table


def test_with_two_seats_resigning_ends_the_game(client):
    table = Table(client, "cacao", "human", "human")
    assert table.post(None, "/resign").status_code == 401
    for _ in range(2):
        seen = table.post(0, "/resign").json()
        assert (seen["status"], seen["winners"], seen["to_move"]) == ("over", [1], None)
    assert (seen["legal_moves"], seen["resigned"], "draw ?" in seen["history"]) == ([], [0], False)
    assert table.post(1, "/resign").status_code == 409
    assert jt.parse_record(table.get(1, "/record").text).result == "Aki resigned"
    waiting = Table(client, "cacao", "human", "human", sit=False)
    waiting.tokens[0] = waiting.sit(0).json()["token"]
    assert waiting.post(0, "/resign").json()["code"] == "server.waiting"


def test_with_more_seats_a_bot_plays_on_and_the_seat_comes_last(client):
    players = [Player(client, name) for name in "ABC"]
    table = Table(client, "cacao", *players, rated=True).all_move()
    assert table.post(0, "/resign").json()["status"] == "playing"
    eventually(lambda: table.see()["to_move"] != 0)
    assert table.post(0, "/standin", wanted=False).json()["code"] == "server.resigned"
    assert not players[0].see()["tables"][0]["my_move"]
    del table.tokens[0]
    table.play(200)  # the last legal move each time, which the bot easily beats
    seen = table.see()
    assert seen["scores"][0] > min(seen["scores"])
    assert 0 not in seen["winners"]
    assert players[0].get("/export").json()["games"][0]["seats"][0]["place"] == 3
    found = [player.see()["ratings"]["cacao"]["rating"] for player in players]
    assert found[0] < min(found[1:])


def test_a_rated_table_has_only_players_and_no_help(client):
    aki, ben = Player(client), Player(client, "Ben")
    people, bot = [{"kind": "human"}] * 2, {"kind": "bot", "level": "easy"}
    record = Table(client, "cacao", "human", "human").get(0, "/record").text
    for more in ({"hints": True}, {"record": record}, {"seats": [people[0], bot]}):
        body = {"game": "cacao", "seats": people, "rated": True} | more
        assert client.post("/api/tables", json=body).status_code == 422
    empty = Table(client, "cacao", aki, ben, sit=False, rated=True)
    assert empty.sit(0).json()["code"] == "server.players_only"
    assert empty.post("creator", "/seats/0/bot", level="easy").status_code == 403
    table = Table(client, "cacao", aki, ben, rated=True)
    table.play(1)
    assert not table.see(0)["can_take_back"]
    for seat, tail, body in (
        (0, "/takeback", {"consents": [ben.key]}),
        (0, "/requests", {"what": "takeback"}),
        (1, "/standin", {"wanted": True}),
        (1, "/hint", {}),
        (1, "/review", {}),
    ):
        assert table.post(seat, tail, **body).status_code == 403, tail


def test_a_rated_rematch_waits_for_its_own_players(client):
    aki, ben, cy = (Player(client, name) for name in ("Aki", "Ben", "Cy"))
    table = rated_game(client, aki, ben)
    won, lost = (player.see()["tables"][0]["rating_change"] for player in (aki, ben))
    assert won == -lost == aki.see()["ratings"]["cacao"]["rating"] - 1500
    for _ in range(2):
        asked = table.post(0, "/rematch").json()
        assert (asked["status"], asked["seat"], asked["rated"]) == ("waiting", 1, True)
    stranger = client.post(
        f"/api/tables/{asked['id']}/seats/0", json={"name": "Cy"}, headers=cy.headers
    )
    assert stranger.json()["code"] == "server.anothers_seat"
    joined = table.post(1, "/rematch").json()
    assert (joined["status"], joined["seat"], len(joined["legal_moves"]) > 0) == (
        "playing",
        0,
        True,
    )


def test_a_rated_rival_gets_a_stand_in_only_after_days(engine):
    now = [1000.0]
    with started(engine, lambda: now[0]) as client:
        table = Table(client, "cacao", Player(client), Player(client, "Ben"), rated=True)
        for days, status in ((2.9, 409), (0.2, 200)):
            now[0] += days * 86_400
            assert table.post(1, "/requests", what="standin", seat=0).status_code == status


def test_a_players_key_cancels_the_table_that_they_opened(client):
    aki, ben = Player(client), Player(client, "Ben")
    body = {"game": "cacao", "seats": [{"kind": "human"}] * 2}
    path = f"/api/tables/{client.post('/api/tables', json=body, headers=aki.headers).json()['id']}"
    client.post(f"{path}/seats/0", json={"name": "Ben"}, headers=ben.headers)
    assert client.post(f"{path}/close", headers=ben.headers).status_code == 403
    assert client.post(f"{path}/close", headers=aki.headers).status_code == 204
    assert ben.see()["tables"] == []


def test_ratings_are_rebuilt_the_same_and_outlive_their_tables(client, engine, db_url, monkeypatch):
    monkeypatch.setattr(ratings, "_GAMES_AT_ONCE", 2)
    aki, ben, cy = (Player(client, name) for name in ("Aki", "Ben", "Cy"))
    Table(client, "cacao", aki, ben).post(0, "/resign")
    assert aki.see()["ratings"] == {}
    pairs = [(aki, ben), (cy, aki), (aki, ben), (cy, ben), (aki, cy)]
    tables = [rated_game(client, *pair) for pair in pairs]
    tables[0].post(0, "/chat", text="Again?")
    cy.post("/delete")
    board = client.get("/api/leaderboard/cacao")
    first, second = board.json()["players"]
    assert [(one["name"], one["games"]) for one in (first, second)] == [("Aki", 4), ("Ben", 3)]
    assert first["rating"] > 1500 > second["rating"]
    assert first["deviation"] < 333
    assert not [table for table in tables if table.id in board.text]
    assert deletion.prune(db_url, 0, unfinished=False) == 6
    games = aki.get("/export").json()["games"]
    assert [game["is_kept"] for game in games] == [False] * 5
    with engine.begin() as connection:
        connection.execute(schema.ratings.update().values(mu=0))
        connection.execute(schema.player_results.update().values(rating=None))
    assert ratings.rebuild(db_url) == 5
    assert client.get("/api/leaderboard/cacao").json() == board.json()
    assert aki.get("/export").json()["games"] == games


def test_the_host_can_turn_the_leaderboard_off():
    with started("sqlite://", leaderboard=False) as client:
        assert client.get("/api/leaderboard/cacao").json()["code"] == "club.no_leaderboard"
        assert client.get("/api/games").json()["leaderboard"] is False


def test_the_last_move_and_its_result_are_stored_together(client, monkeypatch):
    aki, ben = Player(client), Player(client, "Ben")
    table = Table(client, "cacao", aki, ben, rated=True).all_move()
    with monkeypatch.context() as patch:
        patch.setattr(ratings, "rate_game", lambda to, _: to.execute(sa.text("SELECT no_column")))
        assert table.post(0, "/resign").status_code == 503
    assert (aki.see()["tables"][0]["status"], aki.get("/export").json()["games"]) == ("playing", [])
    table.post(0, "/resign")
    assert aki.see()["ratings"]["cacao"]["games"] == 1


@pytest.mark.parametrize("db_url", ["postgresql"], indirect=True)
def test_servers_that_race_rate_each_game_once(client, db_url):
    aki, ben = Player(client), Player(client, "Ben")
    tables = [Table(client, "cacao", aki, ben, rated=True).all_move() for _ in range(8)]
    with started(db_url) as other, ThreadPoolExecutor(8) as threads:
        calls = [
            threads.submit(server.post, f"{table.path}/resign", headers=player.headers)
            for table in tables
            for server, player in ((client, aki), (other, ben))
        ]
        assert sorted(call.result().status_code for call in calls) == [200] * 8 + [409] * 8
    before = [player.see()["ratings"] for player in (aki, ben)]
    assert [found["cacao"]["games"] for found in before] == [8, 8]
    assert ratings.rebuild(db_url) == 8
    assert [player.see()["ratings"] for player in (aki, ben)] == before
