"""A club's database from the release b5ba5c7 opens whole, in place and from its backup."""

import pytest
import sqlalchemy as sa

import jungletable as jt
from jungletable.server.storage import backup
from jungletable.server.storage.database import open_database, using
from testkit.http_table import Player, eventually, started
from tests.promised.club import ANSWERED, clock_of_that_day, unpacked
from tests.server.test_migration import contents
from tests.server.test_study import events
from tests.test_promises import without_additions

CALLS = {call["about"]: call for call in ANSWERED["calls"]}
TABLES = [call for call in ANSWERED["calls"] if call["path"].startswith("/api/tables/")]
# Times move on, and a record is promised to load, not to be written in the same words.
NOT_COMPARED = {"deadline", "time_left", "now", "seen_at", "records"}


def lasting(answer):
    if isinstance(answer, dict):
        return {key: lasting(value) for key, value in answer.items() if key not in NOT_COMPARED}
    return list(map(lasting, answer)) if isinstance(answer, list) else answer


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


def ask(client, call, tail=""):
    return client.get(call["path"] + tail, headers=bearer(call["token"])).raise_for_status()


def copy_under_the_old_schema(source, target):
    rows = contents(source)
    del rows["alembic_version"]
    with using(open_database(target, "0006")) as engine, engine.begin() as connection:
        for name, stored in rows.items():
            if stored:
                table = sa.Table(name, sa.MetaData(), autoload_with=connection)
                connection.execute(table.insert(), stored)


@pytest.fixture(params=["served", "restored"])
def club(request, db_url, tmp_path):
    if request.param == "restored":
        backup.restore(unpacked("backup.db", tmp_path), db_url)
    elif db_url.startswith("sqlite"):
        db_url = f"sqlite:///{unpacked('db', tmp_path)}"
    else:
        copy_under_the_old_schema(f"sqlite:///{unpacked('db', tmp_path)}", db_url)
    with started(db_url, clock_of_that_day()) as client:
        yield client


def test_it_answers_as_it_did(club):
    for call in ANSWERED["calls"]:
        promised = lasting(call["answer"])
        assert without_additions(ask(club, call).json(), promised) == promised, call["about"]

    for call in TABLES:
        with club.websocket_connect(f"ws://localhost{call['path']}/live") as socket:
            socket.send_json({"token": call["token"]})
            assert [line["text"] for line in socket.receive_json()["chat"]["lines"]] == call["chat"]
        if call["answer"]["status"] == "over":
            record = jt.parse_record(ask(club, call, "/record").text)
            assert record.state().scores == call["answer"]["scores"], call["about"]

    export = CALLS["export"]
    assert len(ask(club, export).json()["records"]) == len(export["answer"]["records"])

    def verdicts(review):
        return [(one["played"], one["best"], one["loss"]) for one in review if "played" in one]

    review = ANSWERED["review"]
    assert verdicts(events(club.post(review["path"]))) == verdicts(review["events"])


def move(client, path, token):
    table = client.get(path, headers=bearer(token)).json()
    body = {"version": table["version"], "move": table["legal_moves"][0]}
    client.post(f"{path}/moves", json=body, headers=bearer(token)).raise_for_status()


def test_its_games_go_on_and_add_to_the_stored_ratings(club):
    aki = Player(club, code=ANSWERED["recovery"]["code"])
    assert aki.id == ANSWERED["recovery"]["player"]
    for call in TABLES:
        if call["answer"]["status"] == "playing" and call["answer"]["legal_moves"]:
            move(club, call["path"], call["token"])

    club.post(f"{CALLS['rated, running']['path']}/resign", headers=aki.headers).raise_for_status()
    before, after = CALLS["Aki"]["answer"]["ratings"], aki.see()["ratings"]
    assert after["cacao"]["games"] == before["cacao"]["games"] + 1
    assert after["cacao"]["rating"] < before["cacao"]["rating"]
    assert without_additions(after["papua"], before["papua"]) == before["papua"]


def test_its_tournament_is_played_to_the_end(club):
    event, tokens = CALLS["tournament"], ANSWERED["entrants"]
    first, running = event["answer"]["rounds"]
    for table in running["tables"]:
        path = f"/api/tables/{table['id']}"
        token = tokens[table["players"][club.get(path).json()["to_move"]]]
        move(club, path, token)
        club.post(f"{path}/resign", headers=bearer(token)).raise_for_status()
    eventually(lambda: ask(club, event).json()["status"] == "over")
    rounds = ask(club, event).json()["rounds"]
    assert without_additions(rounds[0], first) == first
    assert [sorted(table["result"]["places"]) for table in rounds[1]["tables"]] == [[1, 2]] * 3
