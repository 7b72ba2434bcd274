import json

import pytest

from jungletable.server.api.responses import encode_json, packed
from jungletable.server.runtime.load_shedding import LoadShedder
from testkit.http_table import Table


@pytest.mark.parametrize(
    ("tables", "late_samples", "is_full"),
    [(150, 30, True), (150, 15, True), (150, 5, False), (20, 30, False)],
)
def test_a_process_is_full_while_many_tables_keep_it_late(tables, late_samples, is_full):
    shedder = LoadShedder()
    for sample in range(30):
        shedder.add_sample(0.2 if sample < late_samples else 0.001)
        for move in range(10):
            shedder.count_move(f"table {(10 * sample + move) % tables}")
    assert shedder.is_full == is_full
    for _ in range(30):
        shedder.add_sample(0.001)
    assert not shedder.is_full


def test_a_full_server_turns_new_tables_away_and_keeps_the_running_ones(client, monkeypatch):
    table = Table(client, "papua", "human", "human", "human")
    new_table = {"game": "cacao", "seats": [{"kind": "human"}] * 2}
    tournament = {"name": "Friday", "game": "cacao", "table_size": 2, "rounds": 1}
    with monkeypatch.context() as patch:
        patch.setattr(LoadShedder, "is_full", True)
        for path, body in (("tables", new_table), ("tournaments", tournament)):
            refused = client.post(f"/api/{path}", json=body)
            assert (refused.status_code, refused.json()["code"]) == (503, "server.busy")
            assert refused.headers["Retry-After"] == "30"
        assert send_move(table, "application/json").status_code == 200
    assert client.post("/api/tables", json=new_table).status_code == 201


def send_move(table, content_type, token=None, table_id=None, **changes):
    seat = table.see()["to_move"]
    seen = table.see(seat)
    body = {"version": seen["version"], "move": seen["legal_moves"][0]} | changes
    token = table.tokens[seat] if token is None else token
    headers = {"Content-Type": content_type, "Authorization": f"Bearer {token}".strip()}
    path = f"/api/tables/{table_id or table.id}/moves"
    return table.client.post(path, content=json.dumps(body), headers=headers)


def test_the_shortcut_for_moves_answers_as_the_route_does(client):
    table = Table(client, "cacao", "human", "human")
    shortcut, route = "application/json", "application/json; charset=utf-8"
    faults = [
        (401, {"token": ""}),
        (401, {"token": "wrong"}),
        (401, {"token": "cookie"}),
        (403, {"token": table.tokens[1]}),
        (404, {"table_id": "x" * 22}),
        (409, {"version": 0}),
        (422, {"version": 2.0}),
        (422, {"version": True}),
        (422, {"move": "pass"}),
        (422, {"move": "\ud800"}),
        (422, {"more": 1}),
    ]
    for status, fault in faults:
        quick, usual = (send_move(table, kind, **fault) for kind in (shortcut, route))
        assert quick.status_code == usual.status_code == status, fault
        assert quick.json() == usual.json()
    for kind in (shortcut, route):
        seat = table.see()["to_move"]
        assert send_move(table, kind).json() == table.see(seat)


def test_a_packed_part_survives_a_name_with_half_a_surrogate_pair():
    message = {"name": "\ud800", "previews": packed({"pass": []})}
    assert json.loads(encode_json(message)) == {"name": "\ud800", "previews": {"pass": []}}
