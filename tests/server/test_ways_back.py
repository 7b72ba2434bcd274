"""Signing out stops all that a device held, and a reissue never shows a hand that stays in play."""

import pytest
from starlette.websockets import WebSocketDisconnect

import jungletable as jt
from testkit.http_table import Player, Table, Tournament
from tests.server.test_seats import answer, why


def second_device(player):
    return Player(player.client, code=player.post("/device-code").json()["code"])


def sign_out(device, by):
    (own,) = (one for one in device.get("/devices").json()["devices"] if one["is_this"])
    assert by.post(f"/devices/{own['id']}/sign-out").status_code == 204


def hand(table, token, seat=0):
    return table.see(token)["position"]["seats"][seat].get("hand")


def reissue(table, seat=0, by=1, **body):
    asked = table.post(by, "/requests", what="reissue", seat=seat, **body)
    table.tokens["new"] = asked.json()["token"]


def test_the_tokens_that_a_key_was_given_stop_with_it_and_no_others(client):
    laptop = Player(client)
    phone = second_device(laptop)
    tables = []
    for device in (phone, phone, laptop):
        table = Table(client, "cacao", "human", "human", sit=False)
        table.tokens |= {"key": device.key, 1: table.sit(1).json()["token"]}
        table.tokens[0] = table.post("key", "/seats/0", name="Aki").json()["token"]
        tables.append(table)
    taken, renewed, kept = tables
    renewed.tokens[0] = renewed.post(0, "/token").json()["token"]
    body = {"game": "cacao", "seats": [{"kind": "human"}] * 2}
    made = client.post("/api/tables", json=body, headers=phone.headers).json()
    with taken.live(0) as socket, pytest.raises(WebSocketDisconnect) as closed:
        socket.receive_json()
        sign_out(phone, laptop)
        taken.post(1, "/chat", text="hi")
        socket.receive_json()
    assert (closed.value.code, why(taken, 0), why(renewed, 0)) == (4401, *["signed_out"] * 2)
    creator = {"Authorization": f"Bearer {made['creator_token']}"}
    assert client.post(f"/api/tables/{made['id']}/close", headers=creator).status_code == 401
    assert taken.post(1, "/record", consents=[taken.tokens[0]]).status_code == 401
    taken.tokens["key"] = laptop.key
    taken.tokens[0] = taken.post("key", "/token").json()["token"]
    assert hand(kept, 0) and hand(taken, 0)


def test_a_claimed_seats_guest_token_stops_at_any_sign_out_and_in_the_rematch(client):
    laptop = Player(client)
    sign_out(second_device(laptop), laptop)
    table = Table(client, "cacao", "human", "human")
    table.post(0, "/claim", key=laptop.key)
    table.post(1, "/resign")
    assert table.see(0)["seat"] == 0
    sign_out(second_device(laptop), laptop)
    assert why(table, 0) == "signed_out"
    table.path = f"/api/tables/{table.post(1, '/rematch').json()['id']}"
    table.tokens["key"] = laptop.key
    assert (why(table, 0), table.see("key")["seat"]) == ("signed_out", 1)


@pytest.mark.parametrize("as_player", [False, True])
def test_the_owner_of_a_reissued_seat_sees_no_hand_until_they_take_it_back(client, as_player):
    owner = Player(client)
    table = Table(client, "cacao", owner if as_player else "human", "human")
    move = table.see(0)["legal_moves"][0]
    reissue(table)
    seen = table.see(0)
    assert (seen["seat"], seen["must_reclaim"], seen["legal_moves"]) == (0, True, [])
    assert (hand(table, 0), seen["history"]) == (None, table.see()["history"])
    for tail in ("/record", "/positions/6"):
        assert table.get(0, tail).text == table.get(None, tail).text
    with table.live(0) as socket:
        now = socket.receive_json()
        assert (now["position"], now["previews"]) == (seen["position"], {})
    for refused in (table.move(0, move), table.post(0, "/why", move=move)):
        assert refused.json()["code"] == "server.reclaim_first"
    if as_player:
        assert owner.get("/export").json()["records"][table.id] == table.get(None, "/record").text
    assert hand(table, "new")
    assert table.post(0, "/reclaim").json()["redealt"] == [0, 0]
    assert hand(table, 0) and why(table, "new") == "replaced"


@pytest.mark.parametrize("db_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize("start", ["new game", "position", "modules"])
def test_each_holder_of_a_reissued_seat_gets_a_hand_of_their_own(client, start):
    options = {"modules": "huts gems workers"} if start == "modules" else {}
    state = jt.new_game("cacao", 3, **options)
    while state.to_move == jt.CHANCE:
        state.play_chance()
    record = jt.Record("cacao", 3, position=state.position()).text()
    body = {"record": record} if start == "position" else {"options": options}
    table = Table(client, "cacao", "human", "human", "human", **body)
    table.play(0 if start == "position" else 9)
    public, others = table.see()["position"], [hand(table, seat, seat) for seat in (1, 2)]
    reissue(table, final=True)
    answer(table, 2, True)
    hands = set()
    for _ in range(25):
        hands.add(tuple(hand(table, "new")))
        table.tokens["new"] = table.post("new", "/token").json()["token"]
    assert len(hands) > 2 and table.see()["position"] == public
    assert [hand(table, seat, seat) for seat in (1, 2)] == others
    player = Player(client)
    assert table.post("new", "/claim", key=player.key).status_code == 200
    assert (why(table, "new"), table.see()["lent"]) == ("replaced", [])
    table.tokens[0] = player.key
    table.play(500)
    assert jt.parse_record(table.get(0, "/record").text).state().scores == table.see()["scores"]


def test_a_game_with_no_secrets_is_not_dealt_again(client):
    table = Table(client, "papua", "human", "human", "easy")
    reissue(table)
    assert (table.see(0)["must_reclaim"], table.see(0)["redealt"]) == (False, [])


def test_a_players_seat_is_reissued_unless_the_game_counts_and_never_for_good(client):
    players = [Player(client, name) for name in "ABC"]
    table = Table(client, "cacao", *players)
    reissue(table, final=True)
    answer(table, 2, True)
    assert hand(table, "new") and table.see(0)["can_reclaim"]
    rated = Table(client, "cacao", *players, rated=True)
    assert rated.post(1, "/requests", what="reissue", seat=0).status_code == 403


def test_the_organisers_link_to_a_seat_is_taken_only_once(client):
    event = Tournament(client, [Player(client)], table_size=2)
    event.post("/entrants", name="Ben")
    (paired,) = event.pair(1).json()["rounds"][0]["tables"]
    table = Table(client, "cacao", "human", "human")
    table.path = f"/api/tables/{paired['id']}"
    seat = [one["player"] for one in table.see()["seats"]].index(None)
    table.tokens["link"] = event.post(f"/tables/{paired['id']}/seats/{seat}").json()["token"]
    table.tokens["own"] = table.post("link", "/token").json()["token"]
    assert (why(table, "link"), table.see()["redealt"]) == ("replaced", [seat, seat])
    assert table.post("own", "/token").json()["code"] == "server.link_used"


@pytest.mark.parametrize("db_url", ["sqlite"], indirect=True)
def test_a_name_must_show_something(client):
    for name in ("\u200b", "\u3164", " \u2800\u200d\ufe0f ", "\u115f\u1160", "\U000e0041"):
        assert client.post("/api/players", json={"name": name}).status_code == 422
        assert Table(client, "cacao", "human", "human", sit=False).sit(0, name).status_code == 422
    for name in ("👨\u200d👩\u200d👧", "한", "e\u0301"):
        assert client.post("/api/players", json={"name": name}).json()["name"] == name
