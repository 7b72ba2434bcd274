"""Friends at one table: gathering, requests, stand-ins, the clock, chat and the rematch."""

import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from starlette.websockets import WebSocketDisconnect

import jungletable as jt
from jungletable.tables import actions
from testkit.games import CASES
from testkit.http_table import Table, eventually, started, update_where


def placed(table):
    return sum(move.startswith("place") for move in table.see()["history"])


def test_the_creator_frees_a_seat_and_fills_it_with_a_bot(client):
    table = Table(client, "cacao", "human", "human", "human", sit=False)
    table.tokens |= {seat: table.sit(seat).json()["token"] for seat in (0, 1)}
    assert table.post(0, "/seats/1/free").status_code == 403
    assert table.post(None, "/seats/2/bot", level="easy").status_code == 401
    with table.live(1) as socket:
        socket.receive_json()
        assert table.post("creator", "/seats/1/free").status_code == 200
        with pytest.raises(WebSocketDisconnect) as closed:
            update_where(socket, lambda _: False)
    assert (closed.value.code, table.get(1).status_code) == (4401, 401)
    assert table.post("creator", "/seats/0/bot", level="easy").status_code == 409
    for seat in (1, 2):
        now = table.post("creator", f"/seats/{seat}/bot", level="easy").json()
    assert (now["status"], now["to_move"]) == ("playing", 0)
    assert table.post("creator", "/seats/0/free").status_code == 409


def test_the_lobby_lists_public_tables_until_they_are_over(client):
    Table(client, "cacao", "human", "human", sit=False)
    public = Table(client, "cacao", "human", "human", sit=False, public=True)
    public.sit(1, "花子")
    Table(client, "cacao", "random", "random", public=True).wait_for_person()
    (card,) = client.get("/api/lobby").json()["tables"]
    assert (card["id"], [seat["name"] for seat in card["seats"]]) == (public.id, [None, "花子"])


def test_who_is_connected(client):
    table = Table(client, "cacao", "human", "human")
    with table.live(0) as socket:
        with table.live(1), table.live(1), table.live(None):
            update_where(socket, lambda now: (now["present"], now["watchers"]) == ([0, 1], 1))
        assert update_where(socket, lambda now: not now["watchers"] and now["present"] == [0])


def test_a_take_back_waits_for_everyone(client):
    table = Table(client, "cacao", "human", "human", "human")
    before = table.see(0)
    table.play(1)
    assert table.post(0, "/requests", what="takeback").json()["granted"] is False
    number = table.see()["request"]["number"]
    assert table.post(1, "/requests", what="standin", seat=2).status_code == 409
    assert table.post(0, "/answers", number=number, agree=True).status_code == 403
    assert table.post(1, "/answers", number=number, agree=True).json()["request"]["waiting"] == [2]
    assert table.post(2, "/answers", number=number, agree=True).json()["request"] is None
    assert table.see(0)["position"] == before["position"]


@pytest.mark.parametrize("how", ["refusal", "move"])
def test_a_refusal_or_a_move_closes_a_take_back(client, how):
    table = Table(client, "cacao", "human", "human")
    table.play(1)
    table.post(0, "/requests", what="takeback")
    number = table.see()["request"]["number"]
    if how == "move":
        table.play(1)
    else:
        table.post(1, "/answers", number=number, agree=False)
    history = table.see()["history"]
    assert table.post(1, "/answers", number=number, agree=True).status_code == 409
    assert table.see()["history"] == history


def test_a_seat_is_handed_to_a_bot_and_taken_back(client):
    table = Table(client, "cacao", "human", "human")
    assert table.post(0, "/standin", wanted=True).json()["seats"][0]["level"] == "normal"
    eventually(lambda: table.see()["to_move"] == 1)
    table.post(0, "/standin", wanted=False)
    while table.see()["to_move"] == 1:
        table.play(1)
    assert not client.app_state["services"].bots.tasks
    assert table.see(0)["legal_moves"]


def test_the_others_put_a_bot_in_for_someone_who_has_gone(client):
    table = Table(client, "cacao", "human", "human", "human")
    with table.live(0) as socket:
        socket.receive_json()
        assert (
            table.post(1, "/requests", what="standin", seat=0).json()["code"] == "server.still_here"
        )
    eventually(lambda: table.post(1, "/requests", what="standin", seat=0).status_code == 200)
    assert placed(table) == 0
    table.post(2, "/answers", number=table.see()["request"]["number"], agree=True)
    assert eventually(lambda: placed(table)) == 1


def test_a_lost_seat_is_issued_anew_once_all_agree(client):
    table = Table(client, "cacao", "human", "human", "human")
    table.tokens["new"] = table.post(1, "/requests", what="reissue", seat=0).json()["token"]
    assert "hash" not in table.get().text
    assert (table.get("new").status_code, table.get(0).status_code) == (401, 200)
    table.post(2, "/answers", number=table.see()["request"]["number"], agree=True)
    assert table.see("new")["seat"] == 0


def test_nobody_is_locked_out_of_a_seat(client):
    table = Table(client, "cacao", "human", "human")
    assert table.post(0, "/reclaim").status_code == 403
    for name in ("older", "new"):
        table.tokens[name] = table.post(1, "/requests", what="reissue", seat=0).json()["token"]
    assert table.get("older").status_code == 401
    assert table.post("new", "/reclaim").status_code == 403
    with table.live(0) as socket:
        assert socket.receive_json()["can_reclaim"]
        assert table.post(0, "/reclaim").json()["seat"] == 0
        update_where(socket, lambda now: not now["can_reclaim"])
    assert table.get("new").status_code == 401


def test_one_stranger_cannot_issue_anothers_seat(client):
    table = Table(client, "cacao", "human", "human", "human", public=True)
    table.post(2, "/standin", wanted=True)
    assert table.post(1, "/requests", what="reissue", seat=0).json()["code"] == "server.no_witness"
    with table.live(2) as socket:
        socket.receive_json()
        assert table.post(1, "/requests", what="reissue", seat=0).json()["granted"] is False


def test_a_take_back_lapses_when_a_bot_moves_for_the_asker(client):
    table = Table(client, "cacao", "human", "easy", "human")
    table.play(1)
    while table.wait_for_person() != 0 or not table.see(0)["legal_moves"][0].startswith("place"):
        table.play(1)
    table.post(0, "/requests", what="takeback")
    now = client.app_state["services"].tables.loaded[table.id].table
    assert now.requests.open
    assert (
        now.after(actions.bot_move(now, now, table.see(0)["legal_moves"][0])).requests.open is None
    )


def test_a_rematch_has_no_stand_ins(client):
    table = Table(client, "cacao", "human", "random")
    table.post(0, "/standin", wanted=True)
    eventually(lambda: table.see()["winners"])
    assert [seat["level"] for seat in table.post(0, "/rematch").json()["seats"]] == ["random", None]


def test_the_clock_is_kept_across_a_restart(db_url):
    with started(db_url) as client:
        table = Table(client, "cacao", "human", "human", seconds=3600)
        deadline = table.see()["deadline"]
        assert table.post(1, "/chat", text="hurry").status_code == 200
        table.post(1, "/standin", wanted=True)
        quick = Table(client, "cacao", "human", "human", seconds=600)
    with started(db_url, clock=lambda: time.time() + 601) as client:
        table.client = quick.client = client
        assert table.see()["deadline"] == deadline > time.time()
        assert eventually(lambda: placed(quick))


def test_a_move_that_races_the_clock_counts_once_or_not_at_all(engine):
    ahead = [0]
    with started(engine, clock=lambda: time.time() + ahead[0]) as client:
        tables = [Table(client, "cacao", "human", "human", seconds=600) for _ in range(8)]
        seen = [table.see(0) for table in tables]

        def send(number):
            now = seen[number]
            return tables[number].move(0, now["legal_moves"][0], version=now["version"]).status_code

        first = send(0)
        tables[0].post(1, "/resign")
        ahead[0] = 601
        with ThreadPoolExecutor(6) as threads:
            raced = list(threads.map(send, range(1, 7)))
        eventually(lambda: placed(tables[7]))
        statuses = [first, *raced, send(7)]
        assert (statuses[0], statuses[-1] in (403, 409)) == (200, True)
        for table, now, status in zip(tables, seen, statuses, strict=True):
            assert eventually(partial(placed, table)) == 1
            after = table.see(0)
            assert (status == 200) == (0 in after["played"]) and status in (200, 403, 409)
            assert status != 200 or after["history"][len(now["history"])] == now["legal_moves"][0]


def test_a_bot_answers_when_it_is_not_its_turn(client):
    (case,) = (c for c in CASES["cacao"]["cases"] if c["name"].startswith("a fill sets a rival"))
    record = jt.Record("cacao", 2, position=case["position"], moves=case["moves"][:3])
    assert record.state().to_move != record.state().position()["turn"]
    table = Table(client, None, "human", "easy", record=record.text())
    assert eventually(lambda: table.see()["history"][3:])[0].startswith("keep")


def test_chat_reaches_everyone_and_makes_no_move_stale(client):
    table = Table(client, "cacao", "human", "human")
    before = table.see(0)
    assert table.post(None, "/chat", text="hello").status_code == 401
    assert table.post(1, "/chat", text="<b>よろしく</b>").status_code == 200
    with table.live(None) as socket:
        assert [line["text"] for line in socket.receive_json()["chat"]["lines"]] == [
            "<b>よろしく</b>"
        ]
        table.post(0, "/chat", text="hi")
        chat = update_where(socket, lambda now: now["chat"]["lines"])["chat"]
    assert (chat["from"], chat["lines"][0]["seat"]) == (1, 0)
    assert table.move(0, before["legal_moves"][0], version=before["version"]).status_code == 200


def test_a_rematch_is_made_once_with_the_same_people(client):
    record = jt.Record("cacao", 2, moves=CASES["cacao"]["games"][0]["moves"])
    assert Table(client, "cacao", "human", "human").post(0, "/rematch").status_code == 409
    table = Table(client, None, "human", "human", record=record.text(), seconds=600)
    with ThreadPoolExecutor(4) as threads:
        answers = list(threads.map(lambda seat: table.post(seat, "/rematch").json(), [0, 1, 0, 1]))
    assert {answer["id"] for answer in answers} == {table.see()["rematch"]}
    assert [answer["seat"] for answer in answers] == [1, 0, 1, 0]
    assert (answers[0]["status"], answers[0]["seconds"]) == ("playing", 600)
