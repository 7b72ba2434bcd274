"""The page's quick ways: moves over its socket, and patches in place of whole answers."""

import json
from random import Random

import pytest
from starlette.websockets import WebSocketDisconnect

from jungletable.support.patches import patch_of
from testkit.http_table import Player, Table, Tournament

pytestmark = pytest.mark.one_database


def patched(old, patch):
    """As `web/client/patches.js` does it."""
    if isinstance(patch, list):
        return patch[0]
    is_list = isinstance(old, list)
    new = {str(at): value for at, value in enumerate(old)} if is_list else dict(old)
    for key, change in patch.items():
        if change == []:
            del new[key]
        else:
            new[key] = patched(new.get(key), change)
    return [*new.values()] if is_list else new


def any_value(rng, depth=3):
    kind = rng.choice(["leaf", "list", "dict"] if depth else ["leaf"])
    if kind == "leaf":
        return rng.choice([None, 2, "a", [], {}])
    items = {key: any_value(rng, depth - 1) for key in rng.sample("abc0", rng.randrange(4))}
    return items if kind == "dict" else [*items.values()]


def test_a_patch_turns_any_value_into_any_other():
    rng = Random(1)
    for _ in range(5000):
        old, new = any_value(rng), any_value(rng)
        assert patched(old, json.loads(json.dumps(patch_of(old, new)))) == new


class Reader:
    def __init__(self, socket):
        self.socket, self.now, self.bytes = socket, {"version": -1}, 0

    def at(self, version):
        while self.now["version"] < version:
            message = json.loads(text := self.socket.receive_text())
            self.now = patched(self.now, message["patch"]) if "patch" in message else message
            self.bytes += len(text)
        return {key: value for key, value in self.now.items() if key not in ("now", "present")}


@pytest.mark.parametrize("game", ["cacao", "papua"])
def test_patches_add_up_to_what_a_plain_socket_is_sent(client, game):
    table, rng = Table(client, game, *["human"] * 3), Random(1)
    path = f"ws://localhost{table.path}/live"
    with table.live(0) as plain, client.websocket_connect(path) as quick:
        quick.send_json({"token": table.tokens[0], "patches": True})
        readers = Reader(plain), Reader(quick)
        for _ in range(40):
            now = table.see(table.see()["to_move"])
            whole, added_up = (one.at(now["version"]) for one in readers)
            assert added_up | {"log": 0, "offers": 0} == whole | {"log": 0, "offers": 0}
            move = {"version": now["version"], "move": rng.choice(now["legal_moves"])}
            if now["seat"]:
                table.post(now["seat"], "/moves", **move)
            else:
                quick.send_json(move)
                readers[1].at(now["version"] + 1)
        assert readers[1].bytes < 0.8 * readers[0].bytes


def test_a_socket_plays_only_what_the_call_would(client):
    aki = Player(client, "Aki")
    table = Table(client, "cacao", aki, "human")
    now = table.see(0)
    good = {"version": now["version"], "move": now["legal_moves"][0]}
    tries = [(1, good), (None, good), (0, good | {"version": 0}), (0, good | {"move": "keep 9"})]
    for seat, move in tries:
        with table.live(seat) as socket:
            socket.send_json(move)
            while "unplayed" not in socket.receive_json():
                pass
    with table.live(0) as socket, pytest.raises(WebSocketDisconnect) as closed:
        socket.send_json(good | {"version": "2"})
        while socket.receive_json():
            pass
    assert closed.value.code == 4400 and table.see()["version"] == now["version"]


def test_a_phone_that_is_patched_has_the_whole_tournament(client, monkeypatch):
    monkeypatch.setattr("jungletable.server.runtime.tournaments._POLLS_SHARE", 0)
    players = [Player(client, f"P{number}") for number in range(12)]
    event, rng = Tournament(client, players, table_size=3, rounds=3, real_tables=True), Random(1)
    known = event.see()
    for number in (1, 2, 3):
        for table in event.pair(number).json()["rounds"][-1]["tables"]:
            event.report(table, rng.sample([1, 2, 3], 3))
            asked = {"version": known["version"], "stamp": known["stamp"], "patch": True}
            order = [one["id"] for one in known["entrants"]]
            known["standings"].sort(key=lambda row, order=order: order.index(row["player"]))
            known = patched(known, client.get(event.path, params=asked).json()["patch"])
            known["standings"].sort(key=lambda row: row["rank"])
            whole = event.see()
            assert known | {"now": 0} == whole | {"now": 0}
    assert "rounds" in client.get(event.path, params=asked | {"stamp": "forgotten"}).json()
