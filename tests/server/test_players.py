"""Players: their keys and cookie, seats, devices, codes, export and deletion."""

import json

import pytest
import sqlalchemy as sa
from starlette.websockets import WebSocketDisconnect

import jungletable as jt
from jungletable.club.players import MAX_DEVICES
from jungletable.server.settings import Limits
from jungletable.server.storage.schema import metadata
from testkit.http_table import Player, Table, started, update_where

COOKIE = {"Authorization": "Bearer cookie"}


def everything_stored(engine):
    with engine.connect() as connection:
        return str([connection.execute(sa.select(t)).all() for t in metadata.sorted_tables])


def test_a_key_works_as_the_token_of_its_players_seat(client):
    aki, ben, other = Player(client), Player(client, "Ben"), Player(client, "Cy")
    table = Table(client, "cacao", aki, "human", sit=False)
    table.tokens |= {0: aki.key, 1: ben.key, "other": other.key}
    table.tokens["seat's own"] = table.post(0, "/seats/0", name="Aki").json()["token"]
    assert table.post(0, "/seats/1", name="Aki").json()["code"] == "server.seated_already"
    assert [(t["status"], t["my_move"]) for t in aki.see()["tables"]] == [("waiting", False)]
    table.post(1, "/seats/1", name="Ben")
    assert table.see(0) == table.see("seat's own")
    assert [seat["player"] for seat in table.see()["seats"]] == [aki.id, ben.id]
    assert [one.see()["tables"][0]["my_move"] for one in (aki, ben)] == [True, False]
    assert table.see("other") == table.see()
    assert table.post("other", "/resign").status_code == 401
    assert table.move(1, table.see(0)["legal_moves"][0]).status_code == 403
    table.play(1)
    assert [one.see()["tables"][0]["my_move"] for one in (aki, ben)] == [False, True]
    assert other.see() | {"id": ""} == {
        "id": "",
        "name": "Cy",
        "ratings": {},
        "tables": [],
        "has_recovery_code": False,
    }


def test_the_cookie_counts_only_when_the_page_asks_for_it(client):
    made = client.post("/api/players", json={"name": "Aki"})
    assert {"HttpOnly", "SameSite=strict"} <= set(made.headers["set-cookie"].split("; "))
    assert client.get("/api/players/me").status_code == 401
    assert client.get("/api/players/me", headers=COOKIE).json()["id"] == made.json()["id"]
    renewed = client.post("/api/session", headers={"Origin": "https://localhost"})
    assert renewed.json()["player"]["name"] == "Aki"
    assert "Secure" in renewed.headers["set-cookie"]
    client.cookies.clear()
    assert client.post("/api/session").json() == {"player": None}

    aki = Player(client)
    table = Table(client, "cacao", aki, "human")
    assert (table.see()["seat"], table.see()["seats"][1]["player"]) == (None, None)
    table.tokens[0] = "cookie"
    with table.live(0) as socket:
        assert socket.receive_json()["seat"] == 0
    foreign = {"Origin": "http://localhost:81"}
    assert client.post("/api/players/me/delete", headers=COOKIE | foreign).status_code == 403
    with (
        pytest.raises(WebSocketDisconnect),
        client.websocket_connect(f"ws://localhost{table.path}/live", headers=foreign),
    ):
        pass


def test_codes_add_devices_and_no_secret_is_stored(engine):
    now = [1000.0]
    with started(engine, lambda: now[0]) as client:

        def status(code):
            return client.post("/api/sign-in", json={"code": code}).status_code

        aki = Player(client)
        offer = aki.post("/device-code").json()
        assert offer["link"] == f"http://localhost/#/sign-in/{offer['code']}"
        phone = Player(client, code=offer["code"])
        assert (phone.id, status(offer["code"])) == (aki.id, 401)
        late, old = (
            aki.post("/device-code").json()["code"],
            aki.post("/recovery-code").json()["code"],
        )
        recovery = aki.post("/recovery-code").json()["code"]
        now[0] += 601
        assert (status(late), status(old), status("")) == (401, 401, 401)
        full_width = "".join(chr(ord(letter) + 0xFEE0) for letter in recovery)
        for typed in (recovery.lower().replace("-", " "), full_width, recovery.replace("-", "ー")):
            assert Player(client, code=typed).id == aki.id
        stored = everything_stored(engine)
        assert not [
            s for s in (aki.key, phone.key, recovery, recovery.replace("-", "")) if s in stored
        ]
        for _ in range(MAX_DEVICES):
            now[0] += 1
            last = Player(client, code=recovery)
        assert (len(last.get("/devices").json()["devices"]), aki.get().status_code) == (
            MAX_DEVICES,
            401,
        )


def test_a_device_that_is_signed_out_loses_its_calls_and_its_socket(client):
    aki, ben = Player(client), Player(client, "Ben")
    phone = Player(client, code=aki.post("/device-code").json()["code"])
    (device,) = (d["id"] for d in aki.get("/devices").json()["devices"] if not d["is_this"])
    table = Table(client, "cacao", "human", phone)
    assert ben.post(f"/devices/{device}/sign-out").status_code == 404
    with table.live(1) as socket:
        socket.receive_json()
        assert aki.post(f"/devices/{device}/sign-out").status_code == 204
        table.move(0, table.see(0)["legal_moves"][0])
        with pytest.raises(WebSocketDisconnect) as closed:
            update_where(socket, lambda update: update["to_move"] == 1)
    assert (closed.value.code, table.get(1).json()["code"]) == (4401, "club.no_key")
    assert aki.see()["tables"][0]["my_move"]


def test_a_guests_seats_are_taken_into_a_player(client):
    aki, ben = Player(client), Player(client, "Ben")
    running, ended = (Table(client, "cacao", "human", "human") for _ in range(2))
    ended.post(1, "/resign")
    running.tokens["reissued"] = running.post(1, "/requests", what="reissue", seat=0).json()[
        "token"
    ]
    assert running.post("reissued", "/claim", key=ben.key).json()["code"] == "server.anothers_seat"
    for table in (running, ended, ended):
        assert table.post(0, "/claim", key=aki.key).status_code == 200
    assert running.get("reissued").json()["details"]["why"] == "replaced"
    assert running.post(0, "/claim", key=ben.key).json()["code"] == "server.anothers_seat"
    assert running.post(1, "/claim", key=aki.key).json()["code"] == "server.seated_already"
    assert running.post(1, "/claim", key="nonsense").status_code == 401
    ended.post(1, "/claim", key=ben.key)
    assert [table["id"] for table in aki.see()["tables"]] == [running.id, ended.id]
    for seat, player in enumerate((aki, ben)):
        (game,) = player.get("/export").json()["games"]
        assert (game["seat"], [one["place"] for one in game["seats"]]) == (seat, [1, 2])


def test_an_export_holds_the_players_own_secrets_only(client):
    aki = Player(client)
    table = Table(client, "cacao", aki, "human")
    assert aki.post("/name", name=" 秋 ").json()["name"] == "秋"
    exported = aki.get("/export").json()
    assert (exported["name"], len(exported["devices"])) == ("秋", 1)
    assert exported["records"] == {table.id: table.get(0, "/record").text}
    assert "draw ?" in exported["records"][table.id]
    assert "hash" not in json.dumps(exported)


def test_a_deleted_players_rivals_keep_their_games(client, engine):
    aki, ben = Player(client, "Gone"), Player(client, "Ben")
    recovery = aki.post("/recovery-code").json()["code"]
    shared, alone = (
        Table(client, "cacao", aki, ben, rated=True),
        Table(client, "cacao", aki, "easy"),
    )
    shared.play(3)
    waiting = Table(client, "cacao", aki, ben, sit=False)
    client.post(f"{waiting.path}/seats/0", json={"name": "Gone"}, headers=aki.headers)
    assert aki.post("/delete").status_code == 204
    assert aki.get().status_code == 401
    assert client.post("/api/sign-in", json={"code": recovery}).status_code == 401
    assert not waiting.see()["seats"][0]["taken"]
    assert (shared.see(1)["winners"], ben.see()["ratings"]["cacao"]["games"]) == ([1], 1)
    assert (
        jt.parse_record(ben.get("/export").json()["records"][shared.id]).moves
        == shared.see()["history"]
    )
    assert alone.id not in everything_stored(engine)
    assert shared.post(1, "/rematch").json()["code"] == "server.player_gone"


def test_new_players_and_wrong_codes_are_limited():
    with started("sqlite://", limits=Limits(players_per_hour=1, wrong_codes_per_hour=2)) as client:
        assert client.post("/api/players", json={"name": " "}).status_code == 422
        code = Player(client).post("/recovery-code").json()["code"]
        tries = [
            client.post("/api/sign-in", json={"code": c}) for c in [code] * 3 + ["x"] * 2 + [code]
        ]
        assert [answer.status_code for answer in tries] == [200, 200, 200, 401, 401, 429]
        refused = client.post("/api/players", json={"name": "Ben"})
        assert (refused.status_code, refused.json()["code"]) == (429, "club.too_many_players")
        assert 3000 < int(refused.headers["retry-after"]) <= 3600
