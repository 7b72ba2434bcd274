"""A tournament and its tables on screen agree, whoever comes, goes or decides."""

from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa

from jungletable.club.tournaments.entries import read_entry
from jungletable.server.storage import deletion, schema, tournaments
from jungletable.tables import moderation
from testkit.http_table import Tournament, eventually, started
from tests.server.test_tournaments import crowd


def begun(client, count, size=2, **plan):
    event = Tournament(client, crowd(client, count), table_size=size, **plan)
    return event, *event.pair(1).json()["rounds"][0]["tables"]


def look(event, table, seat=None):
    """With a seat, that counts as coming to the table."""
    headers = None if seat is None else event.players[table["players"][seat]].headers
    return event.client.get(f"/api/tables/{table['id']}", headers=headers)


def remove(event, table, seat):
    return event.post(f"/entrants/{table['players'][seat]}/leave").json()


def points(event, table):
    return event.find(table)["result"]["points"]


def store(engine, event, *entries):
    with engine.begin() as connection:
        for entry in entries:
            tournaments.append(connection, event.id, read_entry(entry))


@pytest.mark.parametrize("clock", [{}, {"seconds": 600}, {"clock": {"seconds": 600}}])
@pytest.mark.one_database
def test_a_walkover_is_a_win_and_two_no_shows_get_nothing(client, clock):
    event, walkover, empty = begun(client, 4, rounds=1, **clock)
    look(event, walkover, 1)
    remove(event, walkover, 0)
    assert remove(event, empty, 0)["status"] == "over" and points(event, empty) == [0, 6]
    remove(event, empty, 1)
    shown = remove(event, walkover, 1)
    assert (points(event, walkover), points(event, empty)) == ([0, 6], [0, 0])
    rows = [
        (row["player"], row["points"], row["wins"], row["margin"]) for row in shown["standings"]
    ]
    assert rows == [(walkover["players"][1], 6, 1, 0)]


@pytest.mark.parametrize("clock", [{"seconds": 60}, {"clock": {"seconds": 60}}])
@pytest.mark.one_database
def test_a_no_show_forfeits_by_the_clock(engine, clock):
    now = [1e9]
    with started(engine, lambda: now[0]) as client:
        event, table = begun(client, 2, **clock)

        def wait_or_move():
            if (seen := look(event, table).json())["to_move"] == 1:
                event.play(table, moves=1)
            elif seen["to_move"] == 0 and seen["version"] not in waited:
                waited.add(seen["version"])
                now[0] += 61 * (seen["deadline"] > now[0])
            return event.find(table)["result"]

        waited = set()
        result = eventually(wait_or_move)
        assert (result["places"], result["points"]) == ([None, 1], [0, 6])
        remove(event, table, 1)  # with a game clock, they never had to come
        assert points(event, table) == [0, 0 if "clock" in clock else 6]


def test_whoever_resigned_stays_below_through_a_correction(client):
    event, table = begun(client, 2)
    event.play(table, moves=4)
    event.post(f"/entrants/{table['players'][0]}/leave", by=event.players[table["players"][0]])
    assert event.find(table)["result"]["resigned"] == [0]
    shown = event.report(table, [2, 1], [50, 10]).json()
    assert [row["margin"] for row in shown["standings"]] == [0.5, -0.5]


def test_only_the_organiser_brings_back_someone_whom_they_removed(client):
    gone, removed = crowd(client, 2)
    event = Tournament(client, [gone, removed])
    event.post(f"/entrants/{gone.id}/leave", by=gone)
    event.post(f"/entrants/{removed.id}/leave")
    event.post(f"/entrants/{removed.id}/leave", by=removed)
    assert event.post("/entrants", by=gone).is_success
    assert event.post("/entrants", by=removed).json()["code"] == "club.removed"
    assert not any(
        one["has_left"] for one in event.post("/entrants", id=removed.id).json()["entrants"]
    )


def test_leaving_just_as_a_round_starts_leaves_no_seat_running(client):
    players = crowd(client, 4)
    with ThreadPoolExecutor() as pool:
        for attempt in range(40):
            event, leaver = Tournament(client, players, table_size=2), players[0]
            calls = [(event.pair, 1), (event.post, f"/entrants/{leaver.id}/leave", leaver)]
            for call in [pool.submit(*one) for one in calls[:: 1 if attempt % 4 else -1]]:
                call.result().raise_for_status()
            for table in event.see()["rounds"][0]["tables"]:
                is_over = look(event, table).json()["status"] == "over"
                assert is_over == bool(table["result"]) == (leaver.id in table["players"])


def test_the_organisers_result_and_the_end_reach_the_tables(client):
    event, ruled, cut = begun(client, 4)
    for places, winners in (([2, 1], [1]), ([1, None], [0])):
        event.report(ruled, places)
        seen = look(event, ruled, 0).json()
        assert (seen["status"], seen["winners"]) == ("over", winners)
    shown = event.post("/end").json()["rounds"][0]["tables"]
    assert [(bool(one["result"]), one["is_closed"]) for one in shown] == [
        (True, False),
        (False, True),
    ]
    assert look(event, cut).json()["code"] == "server.closed"


def test_the_tables_catch_up_after_a_crash(engine):
    with started(engine) as client:
        event, left, ruled, cut = begun(client, 6)
    result = {"type": "result", "at": 0, "table": ruled["id"], "by": "organiser"}
    store(
        engine,
        event,
        {"type": "leave", "id": left["players"][0], "by": "organiser"},
        result | {"places": [2, 1], "scores": None, "resigned": []},
        {"type": "end", "unfinished": [cut["id"]]},
    )
    versions = set()
    for _ in range(2):
        with started(engine) as event.client:
            versions.add(event.see()["version"])
            assert points(event, left) == [0, 6] and look(event, cut).status_code == 404
            assert look(event, ruled).json()["winners"] == [1]
    assert len(versions) == 1


def test_entries_of_the_first_release_change_no_result(engine):
    with started(engine) as client:
        event, left, ruled, unopened = begun(client, 6)
        for table in (left, ruled):
            event.post(f"/entrants/{table['players'][0]}/leave")
    result = {"type": "result", "at": 0, "table": ruled["id"], "by": "organiser"}
    old = {"type": "leave", "id": left["players"][1]}, result | {"places": [1, 2], "scores": None}
    store(engine, event, *old)
    with engine.begin() as connection:
        connection.execute(sa.delete(schema.tables).filter_by(id=unopened["id"]))
    with started(engine) as event.client:
        assert points(event, left) == [0, 6] and event.find(unopened)["is_closed"]
        assert look(event, ruled).json()["winners"] == [1]


def test_a_closed_or_deleted_table_shows_so_and_stays_gone(engine, db_url):
    with started(engine) as client:
        event, closed, deleted, finished = begun(client, 6)
        live = client.portal.call(client.app_state["services"].tables.get, closed["id"])
        client.portal.call(live.change, moderation.close)
        deletion.delete(db_url, deleted["id"])
        remove(event, finished, 0)
        assert [one["is_closed"] for one in event.see()["rounds"][0]["tables"]] == [
            True,
            True,
            False,
        ]
        assert deletion.prune(db_url, 0, unfinished=False) == 1
        assert event.find(finished)["is_closed"] and points(event, finished) == [0, 6]
    with started(engine) as event.client:
        assert event.see()["status"] == "playing" and look(event, deleted).status_code == 404
        for table in (closed, deleted):
            event.report(table, [1, 1]).raise_for_status()
        assert event.pair(2).is_success
