"""Who holds a seat: new tokens, leaving, stand-ins, and what people are told."""

import pytest
from starlette.websockets import WebSocketDisconnect

import jungletable as jt
from jungletable.tables import consent
from jungletable.tables.links import Link, read_link
from testkit.games import CASES
from testkit.http_table import Table, eventually, update_where

OWN = "a" * 32
BEGUN = jt.Record("cacao", 2, moves=CASES["cacao"]["games"][0]["moves"][:8])


def why(table, token):
    answer = table.get(token)
    assert (answer.status_code, answer.json()["code"]) == (401, "server.bad_token")
    return answer.json()["details"]["why"]


def answer(table, seat, agree):
    return table.post(seat, "/answers", number=table.see()["request"]["number"], agree=agree)


def test_a_token_of_ones_own_takes_one_seat_however_often_it_is_sent(client):
    table = Table(client, "cacao", "human", "human", sit=False)
    answers = [table.post(None, f"/seats/{n}", name="Aki", token=OWN).json() for n in (0, 0, 1)]
    assert answers == [{"token": OWN, "seat": 0}] * 3
    assert table.see()["status"] == "waiting"
    assert table.post(None, "/seats/1", name="Ben", token="short").status_code == 422


def test_a_holder_shuts_out_a_leaked_token(client):
    table = Table(client, "cacao", "human", "human")
    assert table.post(0, "/token", token=table.tokens[1]).status_code == 409
    with table.live(0) as socket:
        socket.receive_json()
        table.tokens["new"] = table.post(0, "/token").json()["token"]
        with pytest.raises(WebSocketDisconnect) as closed:
            update_where(socket, lambda _: False)
    assert (closed.value.code, why(table, 0), table.see("new")["seat"]) == (4401, "replaced", 0)


def test_a_reissued_token_cannot_stop_the_first_and_a_poll_tells_of_both(client):
    table = Table(client, "cacao", "human", "human")
    table.tokens["new"] = table.post(1, "/requests", what="reissue", seat=0, final=True).json()[
        "token"
    ]
    table.tokens["newer"] = table.post("new", "/token").json()["token"]
    seen = [table.see(token) for token in (0, "newer", None)]
    assert [(now["reissued"], now["can_reclaim"]) for now in seen] == [([0], True)] + [
        ([0], False)
    ] * 2
    table.tokens["own"] = table.post(0, "/token").json()["token"]
    assert (why(table, 0), why(table, "newer")) == ("replaced", "replaced")
    assert table.see("own")["reissued"] == []


def test_a_reissue_is_final_when_a_third_person_agrees(client):
    table = Table(client, "cacao", "human", "human", "human")
    table.tokens |= {"new": OWN, "unknown": "x"}
    table.post(1, "/requests", what="reissue", seat=0, final=True, token=OWN)
    assert table.see()["request"]["final"]
    assert (why(table, "new"), why(table, "unknown")) == ("pending", "unknown")
    answer(table, 2, True)
    assert (table.see("new")["seat"], why(table, 0)) == (0, "replaced")
    assert table.post(0, "/reclaim").status_code == 401


def test_the_asker_learns_how_a_request_ended(client):
    table = Table(client, "cacao", "human", "human", "human")
    outcomes = []
    for end in (
        lambda: answer(table, 2, False),
        lambda: answer(table, 1, False),
        lambda: table.play(1),
    ):
        table.tokens["new"] = table.post(1, "/requests", what="reissue", seat=0).json()["token"]
        end()
        outcomes.append(table.see()["outcome"])
        assert why(table, "new") == "refused"
    assert [(one["result"], one["refused_by"], one["by"]) for one in outcomes] == [
        ("refused", 2, 1),
        ("withdrawn", None, 1),
        ("lapsed", None, 1),
    ]


@pytest.mark.parametrize(("game", "bots", "offered"), [("cacao", [], []), ("papua", ["easy"], [0])])
def test_a_public_table_of_two_gives_a_seat_back_only_if_it_has_no_secrets(
    client, game, bots, offered
):
    table = Table(client, game, "human", "human", *bots, public=True)
    with table.live(1) as socket:
        assert socket.receive_json()["offers"]["reissue"] == offered
    assert table.post(1, "/requests", what="reissue", seat=0).status_code == (
        200 if offered else 403
    )


def test_no_hand_is_shown_before_the_start(client):
    table = Table(client, None, "human", "human", sit=False, record=BEGUN.text())
    table.tokens[0] = table.sit(0).json()["token"]
    for tail in ("/record", "/positions/8"):
        assert table.get(0, tail).text == table.get(None, tail).text
    assert table.post(0, "/record").text == table.get(None, "/record").text
    assert table.see(0) == table.see() | {"seat": 0}
    with table.live(0) as socket:
        before = socket.receive_json()
        table.sit(1)
        after = update_where(socket, lambda now: now["status"] == "playing")
    assert before["log"]["steps"][0]["move"] == "draw ?"
    assert "hand" not in before["position"]["seats"][0]
    assert after["log"]["steps"][0]["move"] == BEGUN.moves[0]


@pytest.mark.parametrize("from_position", [False, True])
def test_a_record_saved_round_one_device_keeps_the_peoples_hands_and_no_others(
    client, from_position
):
    state = jt.new_game("cacao", 3)
    while state.to_move == jt.CHANCE:
        state.play_chance()
    start = {"record": jt.Record("cacao", 3, position=state.position()).text()}
    table = Table(client, "cacao", "human", "human", "easy", **(start if from_position else {}))
    table.play(9)
    table.wait_for_person()
    text = table.post(0, "/record", consents=[table.tokens[1]]).text
    reopened = jt.parse_record(text)
    assert "draw ?" in text
    for seat in (0, 1):
        assert reopened.state().view(seat).position() == table.see(seat)["position"]
    assert table.post(0, "/record", consents=["x"]).status_code == 401


def test_a_record_can_stop_before_a_roll_that_was_not_shown(client):
    table = Table(client, "papua", "human", "human", "human")
    history = table.see()["history"]
    assert (
        jt.parse_record(table.post(0, "/record", moves=len(history) - 1).text).moves == history[:-1]
    )


def test_a_guest_leaves_and_the_creator_closes(client):
    table = Table(client, "cacao", "human", "human", "human", sit=False, public=True)
    table.tokens |= {seat: table.sit(seat).json()["token"] for seat in (0, 1)}
    assert table.post(1, "/seats/1/free").json()["seats"][1]["taken"] is False
    assert why(table, 1) == "freed"
    assert table.post(0, "/close").status_code == 403
    with table.live(0) as socket:
        socket.receive_json()
        assert table.post("creator", "/close").status_code == 204
        with pytest.raises(WebSocketDisconnect) as closed:
            update_where(socket, lambda _: False)
    assert (closed.value.code, closed.value.reason) == (4404, "server.closed")
    assert (table.get().status_code, table.sit(2).status_code) == (404, 404)
    assert client.get("/api/lobby").json()["tables"] == []
    assert Table(client, "cacao", "human", "human").post("creator", "/close").status_code == 409


def test_no_bot_takes_over_while_a_clock_runs(client):
    table = Table(client, "cacao", "human", "human", seconds=86400)
    for asker, seat in ((1, 0), (0, 1)):
        refused = table.post(asker, "/requests", what="standin", seat=seat)
        assert refused.json()["code"] == "server.clock_runs"


def test_without_a_clock_a_bot_is_offered_only_after_a_long_wait(client, monkeypatch):
    table = Table(client, "cacao", "human", "human", "human")
    with table.live(1) as socket:
        assert socket.receive_json()["offers"] == {"standin": [], "reissue": [0, 2]}
        socket.send_json({"ping": True})
        assert socket.receive_json() == {"pong": True}
        monkeypatch.setattr(consent, "LONG_WAIT", 0)
        socket.send_json({"ping": True})
        assert socket.receive_json()["offers"]["standin"] == [0]


def test_a_timed_rematch_waits_for_each_person_to_come(client):
    record = jt.Record("cacao", 2, moves=CASES["cacao"]["games"][0]["moves"])
    table = Table(client, None, "human", "human", record=record.text(), seconds=30)
    opened = table.post(0, "/rematch").json()
    table.path = f"/api/tables/{opened['id']}"
    assert (opened["to_move"], opened["awaited"], opened["deadline"]) == (0, [0], None)
    assert table.see(1)["deadline"] is None
    with table.live(1) as socket:
        now = socket.receive_json()
    assert (now["awaited"], now["version"]) == ([], opened["version"])
    assert now["deadline"] == pytest.approx(now["now"] + 30, abs=10)


def test_a_line_of_chat_that_is_sent_again_is_said_once(client):
    table = Table(client, "cacao", "human", "human")
    for seat, key in ((0, "a"), (1, "a"), (0, "a"), (0, "b"), (0, None), (0, None)):
        assert table.post(seat, "/chat", text="hi", key=key).json()["seat"] == seat
    assert eventually(lambda: table.see()["chat_lines"]) == 5


@pytest.mark.parametrize("ending", ["", "/", ".", "。", ")", "）。", " \n"])
@pytest.mark.parametrize("query", ["", "?openExternalBrowser=1"])
def test_a_link_reads_as_people_paste_it(query, ending):
    link = Link("https://club.example/games", "abc", "d-e_f")
    assert read_link(f"https://club.example/games/{query}#/table/abc/seat/d-e_f{ending}") == link
    assert read_link(str(link)) == link
