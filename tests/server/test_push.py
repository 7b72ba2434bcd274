"""Web Push and invitations, against a stand-in on loopback. No real service is ever posted to."""

import asyncio
import json
import time

import pytest
import sqlalchemy as sa

from jungletable.club.notifications import is_allowed
from jungletable.server.runtime import services
from jungletable.server.runtime.push_sender import GRACE, RETRY_AFTER
from jungletable.server.settings import Limits
from jungletable.server.storage import schema
from testkit.http_table import Player, Table, eventually, started
from testkit.push_service import push_service


@pytest.fixture(scope="module")
def service():
    with push_service() as running:
        yield running


@pytest.fixture
def now():
    return [time.time()]


@pytest.fixture
def start(engine, service, now, monkeypatch):
    """Starts a server that looks into its outbox only when `deliver` says so."""
    monkeypatch.setattr(services, "_OUTBOX", 3600)
    return lambda **more: started(engine, lambda: now[0], **{"push_services": [service.url]} | more)


def deliver(*clients):
    """Has these servers send what is due, all at once, and waits for the services' answers."""

    async def send(sender):
        await sender.send_due()
        await asyncio.gather(*sender.sending)

    calls = [c.portal.start_task_soon(send, c.app_state["services"].pushes) for c in clients]
    for call in calls:
        call.result()


def subscribed(player, service, language="en"):
    phone, headers = service.new_phone(), player.headers | {"Accept-Language": language}
    answer = player.client.post("/api/players/me/push", json=phone.subscription, headers=headers)
    assert answer.status_code == 204, answer.text
    return phone


def finish_turn(table):
    seat = table.see()["to_move"]
    while table.see()["to_move"] == seat:
        table.play(1)


def test_each_turn_is_told_once_by_two_servers_and_holds_no_secret(start, service):
    with start() as one, start(public_url="https://club.example/games/") as other:
        aki, ben = Player(one), Player(one, "<b>Ben")
        phone, tablet = subscribed(aki, service, "ja"), subscribed(ben, service)
        Table(one, "cacao", aki, "easy")
        table, turns = Table(one, "cacao", aki, ben), [0, 0]
        for _ in range(6):
            turns[table.see()["to_move"]] += 1
            deliver(one, other)
            table.post(0, "/chat", text="Hello")
            deliver(one, other)
            assert [len(phone.received), len(tablet.received)] == turns
            finish_turn(table)
        key = aki.get("/push").json()["key"]
    tag = table.id[:6]
    assert phone.messages[0] == {
        "title": "あなたの番です",
        "body": "<b>Benとの『カカオ』",
        "tag": tag,
    }
    assert tablet.messages == [{"title": "Your turn", "body": "Cacao with Aki", "tag": tag}] * 3
    for sent in phone.received:
        assert (sent["key"], sent["claims"]["aud"]) == (key, service.url)
        assert sent["claims"]["sub"] in ("https://localhost", "https://club.example")


def test_a_games_messages_share_a_topic_and_a_token_is_reused(start, service, now):
    now[0] -= now[0] % 86_400
    with start() as client:
        aki = Player(client)
        tablet = Player(client, code=aki.post("/recovery-code").json()["code"])
        phone, fussy = subscribed(aki, service), subscribed(tablet, service)
        fussy.refuses_topics = True
        table, times = Table(client, "cacao", aki, "human"), []
        for wait in (0, 3600, 86_400):
            now[0] += wait
            times.append(now[0])
            if wait == 3600:
                finish_turn(table)
                finish_turn(table)
            elif wait:
                Table(client, "cacao", aki, "human")
            deliver(client)
    first, second, other_game = phone.received
    assert first["topic"] == second["topic"] != other_game["topic"]
    assert table.id[:6] not in first["topic"]
    assert first["token"] == second["token"] != other_game["token"]
    for sent, at in zip(phone.received, times, strict=True):
        assert 3600 < sent["claims"]["exp"] - at < 86_400
    assert fussy.messages == phone.messages


def test_a_restart_neither_loses_a_message_nor_repeats_one(start, service, monkeypatch):
    with start() as client:
        aki = Player(client)
        phone, key = subscribed(aki, service), aki.get("/push").json()["key"]
        Table(client, "cacao", aki, "human")
    assert phone.received == []
    with monkeypatch.context() as patch:
        patch.setattr(services, "_OUTBOX", 0.01)
        with start():
            eventually(lambda: phone.received)
    with start() as client:
        deliver(client)
    assert [sent["key"] for sent in phone.received] == [key]


def test_someone_at_the_table_is_told_only_if_they_do_not_move(start, service, now):
    with start() as client:
        aki = Player(client)
        phone, table = subscribed(aki, service), Table(client, "cacao", aki, "human")
        with table.live(0) as socket:
            socket.receive_json()
            deliver(client)
            finish_turn(table)
            now[0] += GRACE + 1
            deliver(client)
            finish_turn(table)
            deliver(client)
            assert phone.received == []
            now[0] += GRACE + 1
            deliver(client)
            assert len(phone.received) == 1


def test_a_service_that_stalls_redirects_fails_or_has_forgotten(start, service, now):
    with start() as client:
        aki, elsewhere = Player(client), service.new_phone()
        code = aki.post("/recovery-code").json()["code"]
        devices = [Player(client, code=code) for _ in range(4)]
        slow, moved, busy, gone = phones = [subscribed(device, service) for device in devices]
        slow.answering.clear()
        moved.status, moved.location = 307, elsewhere.subscription["endpoint"]
        busy.status, gone.status = 503, 410
        table = Table(client, "cacao", aki, "human")
        client.portal.call(client.app_state["services"].pushes.send_due)
        eventually(lambda: all(phone.received for phone in phones))
        assert table.post(1, "/chat", text="Answered while the service stalls").status_code == 200
        slow.answering.set()
        deliver(client)
        busy.status = 201
        for wait in RETRY_AFTER:
            now[0] += wait
            deliver(client)
        assert [len(phone.received) for phone in (*phones, elsewhere)] == [1, 1, 2, 1, 0]
        assert [bool(one.get("/push").json()["endpoint"]) for one in devices] == [1, 1, 1, 0]


def test_only_known_and_named_services_are_allowed():
    """Only the check is asked here; nothing is posted to these."""
    named = ["http://127.0.0.1:9000"]
    good = (
        "fcm.googleapis.com jmt17.google.com updates.push.services.mozilla.com web.push.apple.com"
    )
    assert all(is_allowed(f"https://{host}/a:b?token=c%2b", named) for host in good.split())
    assert is_allowed("http://127.0.0.1:9000/a", named)
    bad = """http://fcm.googleapis.com/a https://fcm.googleapis.com:444/a http://127.0.0.1:9001/a
        https://fcm.googleapis.com.x.example/a https://fcm.googleapis.com@x.example/a
        https://x.example/fcm.googleapis.com/ https://x.example\\.push.apple.com/a
        https://x.example#.push.apple.com/a https://xpush.apple.com/a http://127.0.0.1:90000/a
        https://sites.google.com/a https://jmt.google.com/a https://jmt17.google.com.x.example/a"""
    assert [endpoint for endpoint in bad.split() if is_allowed(endpoint, named)] == []


def test_nothing_is_sent_unless_it_is_asked_for_and_allowed(start, service, engine):
    with start() as client, start(push_services=[]) as strict:
        aki, phone = Player(client), service.new_phone()
        refused = strict.post("/api/players/me/push", json=phone.subscription, headers=aki.headers)
        assert refused.json()["code"] == "club.unknown_push_service"
        for bad in ({"auth": "AAAA"}, {"p256dh": "A"}, {"p256dh": "="}, {"p256dh": "B" * 87}):
            keys = phone.subscription["keys"] | bad
            answer = aki.post("/push", **phone.subscription | {"keys": keys})
            assert answer.json()["code"] == "club.bad_push_keys"
        device = aki.get("/devices").json()["devices"][0]["id"]
        for stop in (
            lambda: deliver(strict),
            lambda: aki.post("/push/stop"),
            lambda: aki.post(f"/devices/{device}/sign-out"),
        ):
            aki.post("/push", **phone.subscription)
            Table(client, "cacao", aki, "human")
            stop()
            deliver(client)
    assert phone.received == []
    with engine.connect() as connection:
        assert connection.execute(sa.select(schema.subscriptions)).all() == []


def test_a_recent_rival_is_invited_once(start, service, engine):
    with start(limits=Limits(invitations_per_hour=6)) as client:
        aki, ben, stranger = Player(client), Player(client, "Ben"), Player(client, "Cy")
        Table(client, "cacao", aki, ben).post(0, "/resign")
        phone = subscribed(ben, service)
        rivals = aki.get("/invitations").json()["rivals"]
        assert rivals == [{"id": ben.id, "name": "Ben", "game": "cacao"}]

        def invite(table, player):
            return table.post(0, "/invitations", player=player.id)

        def received():
            return [(one["id"], one["host"]) for one in ben.get("/invitations").json()["received"]]

        first, second, closed = (Table(client, "papua", aki, ben, ben, sit=False) for _ in range(3))
        for table in (first, second, closed):
            table.tokens |= {0: aki.key, 1: ben.key}
            assert invite(table, ben).json()["code"] == "club.sit_first"
            table.post(0, "/seats/0", name="Aki")
        assert invite(first, stranger).json()["code"] == "club.not_a_rival"
        invite(closed, ben)
        assert closed.post("creator", "/close").is_success
        for _ in range(2):
            assert invite(first, ben).status_code == 204
            deliver(client)
        assert [message["title"] for message in phone.messages] == ["Aki invites you to play Papua"]
        assert received() == [(first.id, "Aki")]
        first.post(1, "/seats/1", name="Ben")
        invite(second, ben)
        second.post(1, "/invitations/decline")
        invite(second, ben)
        deliver(client)
        assert (received(), len(phone.received)) == ([], 1)
        sent = aki.get("/invitations").json()["sent"]
        assert [one["table"] for one in sent if one["is_declined"]] == [second.id]
        assert invite(second, ben).status_code == 429

        export = ben.get("/export").json()
        assert len(export["invitations"]) == 3
        assert export["subscriptions"][0]["endpoint"] == phone.subscription["endpoint"]
        assert phone.subscription["keys"]["auth"] not in json.dumps(export)
        ben.post("/delete")
        assert aki.get("/invitations").json() == {"rivals": [], "received": [], "sent": []}
        with engine.connect() as connection:
            assert connection.execute(sa.select(schema.subscriptions)).all() == []
