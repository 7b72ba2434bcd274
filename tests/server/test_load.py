import json

import pytest

from jungletable.server.api.responses import encode_json, packed
from jungletable.server.runtime.load_shedding import SAMPLE_EVERY
from testkit.http_table import Table

pytestmark = pytest.mark.one_database


@pytest.mark.parametrize(
    ("tables", "late_seconds", "status"), [(150, 3, 503), (150, 0.5, 201), (20, 3, 201)]
)
def test_a_server_that_many_tables_keep_late_opens_no_more(client, tables, late_seconds, status):
    """As the hosts' page has it: over 3 seconds, 100 tables, and half of the work 15 ms late."""
    running, services = Table(client, "papua", *["human"] * 3), client.app_state["services"]
    new_table = {"game": "cacao", "seats": [{"kind": "human"}] * 2}
    tournament = {"name": "Friday", "game": "cacao", "table_size": 2, "rounds": 1}

    def pass_time(seconds, lag):
        for _ in range(round(seconds / SAMPLE_EVERY)):
            add_sample(lag)
            for number in range(tables):
                services.load.count_move(str(number))

    add_sample, services.load.add_sample = services.load.add_sample, lambda _: None
    pass_time(3 - late_seconds, 0.001)
    pass_time(late_seconds, 0.2)
    for path, body in (("tables", new_table), ("tournaments", tournament)):
        answer = client.post(f"/api/{path}", json=body)
        assert (answer.status_code, "Retry-After" in answer.headers) == (status, status == 503)
    assert send_move(running).status_code == 200
    pass_time(3, 0.001)
    assert client.post("/api/tables", json=new_table).status_code == 201


def send_move(table, token=None, table_id=None, **changes):
    seat = table.see()["to_move"]
    seen = table.see(seat)
    body = {"version": seen["version"], "move": seen["legal_moves"][0]} | changes
    token = table.tokens[seat] if token is None else token
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}".strip()}
    path = f"/api/tables/{table_id or table.id}/moves"
    return table.client.post(path, content=json.dumps(body), headers=headers)


def test_each_fault_in_a_move_has_its_status(client):
    table = Table(client, "cacao", "human", "human")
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
        assert send_move(table, **fault).status_code == status, fault
    assert send_move(table).json() == table.see(0)


def test_a_packed_part_survives_a_name_with_half_a_surrogate_pair():
    message = {"name": "\ud800", "previews": packed({"pass": []})}
    assert json.loads(encode_json(message)) == {"name": "\ud800", "previews": {"pass": []}}
