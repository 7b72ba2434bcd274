"""Tournaments through the HTTP calls."""

import csv
import io
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

import jungletable as jt
from jungletable.club.tournaments.actions import MAX_ENTRANTS
from jungletable.server.storage import backup
from jungletable.tables.errors import LimitReached
from testkit.http_table import Player, Tournament, eventually, started

SHORT = {"game": "papua", "options": {"board": "sssssssssos"}}


def crowd(client, count):
    return [Player(client, f"P{number}") for number in range(count)]


def test_a_whole_tournament_on_screen(client):
    event = Tournament(client, crowd(client, 7), table_size=3, rounds=2, **SHORT)
    points = dict.fromkeys(event.players, 0)
    for number in (1, 2):
        assert event.pair(number + 1).status_code == 409
        paired = event.pair(number).json()["rounds"][-1]["tables"]
        assert sorted(len(table["players"]) for table in paired) == [3, 4]
        assert [event.pair(n).status_code for n in (number, number + 1)] == [409, 409]
        for table in paired:
            end = event.play(table)
            assert [seat["player"] for seat in end["seats"]] == table["players"]
            result = event.find(table)["result"]
            assert [n for n, place in enumerate(result["places"]) if place == 1] == end["winners"]
            for player, won in zip(table["players"], result["points"], strict=True):
                points[player] += won
    shown = event.see()
    assert shown["status"] == "over" and event.pair(3).json()["code"] == "club.no_rounds_left"
    assert {row["player"]: row["points"] for row in shown["standings"]} == points
    assert [row["points"] for row in shown["standings"]] == sorted(points.values())[::-1]
    archive = zipfile.ZipFile(io.BytesIO(client.get(f"{event.path}/records.zip").content))
    records = [jt.parse_record(archive.read(name).decode()) for name in archive.namelist()]
    assert len(records) == 4 and all(record.state().winners for record in records)


def test_a_double_tap_pairs_once_in_two_processes(engine, db_url):
    with started(engine) as client, started(db_url) as second, ThreadPoolExecutor() as pool:
        event = Tournament(client, crowd(client, 8))
        asked = {"json": {"number": 1}, "headers": event.headers}
        calls = [pool.submit(c.post, f"{event.path}/rounds", **asked) for c in [client, second] * 2]
        assert sorted(call.result().status_code for call in calls) == [200, 409, 409, 409]
        assert len(event.see()["rounds"]) == 1
        assert all(len(player.see()["tables"]) == 1 for player in event.players.values())


def test_results_at_real_tables_and_their_correction(client):
    event = Tournament(client, crowd(client, 5), table_size=3, real_tables=True, minutes=45)
    event.post("/entrants", level="easy")
    paired = event.pair(1).json()
    assert paired["rounds"][0]["ends_at"] == pytest.approx(paired["now"] + 45 * 60, abs=60)
    three, two = sorted(paired["rounds"][0]["tables"], key=lambda table: -len(table["players"]))
    assert client.get(f"/api/tables/{three['id']}").status_code == 404
    inside, outside = (event.players[table["players"][0]] for table in (three, two))
    assert event.report(three, [1, 2, 3], by=outside).status_code == 403
    for places in ([1, 2], [1, 2, 4], [0, 1, 2]):
        assert event.report(three, places, by=inside).status_code == 422
    for _ in range(2):
        assert event.report(three, [2, 1, 1], [40, 50, 50], by=inside).status_code == 200
    assert event.report(three, [1, 2, 3], by=inside).json()["code"] == "club.result_given"
    event.report(three, [1, None, 2])
    shown = event.find(three)
    assert [(old["by"], old["places"], old["points"]) for old in shown["corrected"]] == [
        ("player", [3, 1, 1], [0, 4.5, 4.5])
    ]
    assert (shown["result"]["by"], shown["result"]["points"]) == ("organiser", [6, 0, 0])


def test_nobody_blocks_a_round(client):
    event = Tournament(client, crowd(client, 6), table_size=2)
    absent, leaving, stuck = event.pair(1).json()["rounds"][0]["tables"]
    late = Player(client, "Late")
    assert client.post(f"{event.path}/entrants", headers=late.headers).status_code == 200
    event.post(f"/entrants/{absent['players'][0]}/leave")
    assert event.find(absent)["result"]["places"] == [None, 1]
    event.play(leaving, moves=1)
    event.players[leaving["players"][0]].post("/delete")
    assert event.find(leaving)["result"]["places"] == [2, 1]
    event.report(stuck, [1, 1])
    event.post(f"/entrants/{stuck['players'][0]}/leave", by=event.players[stuck["players"][0]])
    resigning = event.players[stuck["players"][0]].headers
    assert client.post(f"/api/tables/{stuck['id']}/resign", headers=resigning).status_code == 409
    assert event.find(stuck)["result"]["places"] == [1, 1]
    event.post("/entrants", id=absent["players"][0])
    seated = {p for table in event.pair(2).json()["rounds"][1]["tables"] for p in table["players"]}
    assert seated == {late.id, *absent["players"], leaving["players"][1], stuck["players"][1]}
    assert event.post("/end").json()["status"] == "over"


def test_a_guest_plays_with_a_token_from_the_organiser(client):
    event = Tournament(client, crowd(client, 1), table_size=3, **SHORT)
    for body in [{"name": "Oma", "key": "1"}, {"level": "easy", "key": "2"}] * 2:
        shown = event.post("/entrants", **body).json()
    kinds = {entrant["id"]: entrant["kind"] for entrant in shown["entrants"]}
    assert [*kinds.values()] == ["player", "guest", "bot"]
    [table] = event.pair(1).json()["rounds"][0]["tables"]
    for seat, player in enumerate(table["players"]):
        given = event.post(f"/tables/{table['id']}/seats/{seat}")
        assert given.status_code == (200 if kinds[player] == "guest" else 403)
        if given.is_success:
            event.tokens[player] = given.json()["token"]
    event.play(table)
    assert event.find(table)["result"]["by"] == "game"


def test_a_table_of_bots_counts_and_one_person_gets_no_help(client):
    event = Tournament(client, crowd(client, 1), table_size=2)
    for _ in range(3):
        event.post("/entrants", level="random")
    paired = event.pair(1).json()["rounds"][0]["tables"]
    [player] = event.players.values()
    bots, mixed = sorted(paired, key=lambda table: player.id in table["players"])
    assert eventually(lambda: event.find(bots)["result"])["scores"]
    seen = client.get(f"/api/tables/{mixed['id']}", headers=player.headers).json()
    assert (seen["can_study"], seen["take_backs"], seen["tournament"]) == (False, False, event.id)
    archive = zipfile.ZipFile(io.BytesIO(client.get(f"{event.path}/records.zip").content))
    assert len(archive.namelist()) == 1  # a running game's record would be of no use


def test_only_the_organiser_runs_it(client):
    organiser, other = crowd(client, 2)
    event = Tournament(client, [other], creator=organiser)
    calls = {"/rounds": {"number": 1}, "/end": {}, "/entrants": {"name": "Oma"}}
    for tail, body in (calls | {f"/entrants/{organiser.id}/leave": {}}).items():
        assert client.post(event.path + tail, json=body).status_code == 401
        assert event.post(tail, by=other, **body).status_code == 403
    assert client.post(f"{event.path}/entrants").status_code == 401
    assert event.post("/rounds", by=organiser, number=1).json()["code"] == "club.no_tables_fit"
    for player in (organiser, other):
        assert [one["id"] for one in player.get("/tournaments").json()["tournaments"]] == [event.id]
    assert event.token not in client.get(event.path).text
    assert client.get(event.path, params={"version": event.see()["version"]}).status_code == 204
    assert {client.get(f"/api/tournaments/{n}").status_code for n in ("%00", "a" * 22)} == {404}


@pytest.mark.parametrize(
    ("field", "value"),
    [("table_size", 5), ("rounds", 21), ("name", "\n"), ("game", "chess"), ("options", {"x": 1})],
)
def test_a_bad_plan_names_its_field(field, value):
    body = {"name": "Friday", "game": "cacao", "table_size": 4, "rounds": 3, field: value}
    with started("sqlite://") as client:
        refused = client.post("/api/tournaments", json=body)
    assert refused.status_code == 422 and field in refused.json()["message"]


def test_names_stay_text_in_the_spreadsheet():
    names = ["=1+1", "＠Aki", "007", '髙橋, "K"', "Ken", "Ken"]
    with started("sqlite://") as client:
        event = Tournament(client, [Player(client, name) for name in names])
        text = client.get(f"{event.path}/standings.csv", headers={"Accept-Language": "ja"}).text
    assert text.startswith("\ufeff順位,名前")
    cells = [row[1] for row in csv.reader(text.splitlines()[1:])]
    assert cells == ["'=1+1", "'＠Aki", "'007", '髙橋, "K"', "Ken", "Ken (2)"]


def tournaments_of(client):
    return client.app_state["services"].tournaments


def test_the_host_replaces_the_organisers_token_and_removes_one_persons_name(client):
    first, second = Player(client, "Ken"), Player(client, "Ken")
    event, tournaments = Tournament(client, [first, second]), tournaments_of(client)
    token = client.portal.call(tournaments.new_organiser_token, event.id)
    assert event.post("/end").status_code == 403
    event.headers = {"Authorization": f"Bearer {token}"}
    for _ in range(2):
        client.portal.call(tournaments.remove_names, event.id, [second.id, "nobody"], False)
    shown = event.post("/end").json()
    assert [one["name"] for one in shown["entrants"]] == ["Ken", "***"]
    assert (shown["name"], shown["version"]) == ("Friday", 5)


def names(shown):
    return [(one["name"], one["number"]) for one in shown["entrants"]]


def test_a_namesake_is_a_second_entrant():
    with started("sqlite://") as client:
        event = Tournament(client, [])
        for key in ("a", "b", "a", None):
            shown = event.post("/entrants", name="田中", key=key).json()
        assert names(shown) == [("田中", 1), ("田中", 2), ("田中", 3)]
        assert event.post("/entrants", key="c").json()["code"] == "club.one_entrant"


def test_names_are_put_right_up_to_a_limit(client):
    first, second, third = (Player(client, name) for name in ("Ken", "Ken", "Aki"))
    event, over = Tournament(client, [first, second, third]), Tournament(client, [first])
    over.post("/end")
    first.post("/name", name="Kenji")
    path = f"/entrants/{third.id}/name"
    assert event.post(path, by=second, name="Rude").status_code == 403
    assert names(event.post(path, by=third, name="Ken").json()) == [
        ("Kenji", 1),
        ("Ken", 2),
        ("Ken", 3),
    ]
    assert names(over.see()) == [("Ken", 1)]
    codes = [event.post(path, by=third, name=f"N{n}").status_code for n in range(10)]
    assert codes == [200] * 9 + [409] and third.post("/name", name="Eve").status_code == 200
    assert names(event.post(path, name="Aki").json())[2] == ("Aki", 1)
    assert event.post(path, name="\u200b").status_code == 422


def test_a_result_that_came_in_meanwhile_is_not_overwritten(client):
    event = Tournament(client, crowd(client, 4), table_size=2, real_tables=True)
    seen = event.pair(1).json()
    first, second = seen["rounds"][0]["tables"]
    event.report(first, [1, 2], by=event.players[first["players"][0]])

    def give(table, places, version):
        return event.post(f"/tables/{table['id']}/result", places=places, version=version)

    assert give(first, [2, 1], seen["version"]).json()["code"] == "club.result_changed"
    assert give(first, [1, 2], seen["version"]).is_success
    assert give(second, [2, 1], seen["version"]).is_success
    assert give(first, [2, 1], event.see()["version"]).is_success
    assert event.find(first)["result"]["places"] == [2, 1]


def test_a_restored_tournament_with_the_same_version_is_sent(tmp_path):
    first, second = (f"sqlite:///{tmp_path}/{name}.db" for name in "ab")
    with started(first) as client:
        event = Tournament(client, [])
        backup.back_up(first, tmp_path / "backup.db")
        lost = event.post("/entrants", name="Oma").json()
    backup.restore(tmp_path / "backup.db", second)
    with started(second) as event.client:
        now = event.post("/entrants", name="Opa").json()
        asked = [{key: one[key] for key in ("version", "stamp")} for one in (lost, now)]
        assert lost["version"] == now["version"]
        assert [event.client.get(event.path, params=one).status_code for one in asked] == [200, 204]


def test_a_full_hall_behind_one_address_gets_in():
    with started("sqlite://", password="jungle") as client:
        limits = client.app_state["services"].rate_limits
        for _ in range(MAX_ENTRANTS):  # everybody mistypes once
            for limit in (limits.players, limits.wrong_codes, limits.wrong_club_passwords):
                limit.count("hall")
        with ExitStack() as sockets:
            for _ in range(2 * MAX_ENTRANTS):
                sockets.enter_context(limits.socket("hall"))
        with pytest.raises(LimitReached, match="60 "):
            for _ in range(61):
                limits.wrong_host_passwords.count("hall")


def test_phones_that_share_a_patch_are_each_told_who_they_are(client):
    event = Tournament(client, crowd(client, 2))
    query = {"stamp": event.see()["stamp"], "patch": True}
    event.post("/entrants", name="Oma")
    organiser, watcher, plain = (
        client.get(event.path, params=query, headers=headers).json()
        for headers in (event.headers, {}, {"Accept-Encoding": "identity"})
    )
    assert (organiser["is_organiser"], watcher["is_organiser"]) == (True, False)
    assert organiser["patch"] == watcher["patch"]
    assert watcher["patch"]["entrants"] == {"2": [plain["entrants"][2]]}
