"""The ways back to a place in a tournament, and to the tournament itself."""

import subprocess
import sys

import pytest

from testkit.http_table import Player, Table, Tournament
from tests.server.test_tournament_tables import begun
from tests.server.test_ways_back import second_device, sign_out

OWN = "o" * 40


class Holder:
    def __init__(self, token):
        self.token, self.headers = token, {"Authorization": f"Bearer {token}"}


def link_for(event, entrant):
    return Holder(event.post(f"/entrants/{entrant}/link").json()["token"])


def taken(event, entrant):
    return Holder(event.post("/token", by=link_for(event, entrant)).json()["token"])


def see(event, table, by):
    return event.client.get(f"/api/tables/{table['id']}", headers=by.headers)


def next_table(event, table, **plan):
    number = len(event.report(table, [1, 2]).json()["rounds"]) + 1
    return event.post("/rounds", number=number, **plan).json()["rounds"][-1]["tables"][0]


@pytest.mark.parametrize("kind", ["player", "guest"])
def test_a_link_is_taken_once_and_works_in_every_round(client, kind):
    rival = Player(client)
    event = Tournament(client, [rival, *[Player(client)] * (kind == "player")], table_size=2)
    if kind == "guest":
        event.post("/entrants", name="Oma")
    entrant = event.see()["entrants"][1]["id"]
    [first] = event.pair(1).json()["rounds"][0]["tables"]
    assert event.post(f"/entrants/{entrant}/link", by=rival).status_code == 403
    link, own, seat = link_for(event, entrant), Holder(OWN), first["players"].index(entrant)
    assert event.post("/token", by=link, token=link.token).status_code == 409
    for _ in range(2):  # the first answer was lost
        answer = event.post("/token", by=link, token=OWN).json()
        assert answer == {"token": OWN, "entrant": entrant, "link": 1}
    for by in (link, own, rival):
        assert event.post("/token", by=by).json()["code"] == "club.link_stopped"
    seen = see(event, first, own).json()
    assert (seen["seat"], seen["redealt"]) == (seat, [seat, seat])
    assert see(event, first, link).status_code == 401
    second = next_table(event, first)
    assert see(event, second, own).json()["seat"] == second["players"].index(entrant)
    assert see(event, second, link).status_code == 401
    real = next_table(event, second, real_tables=True)
    event.post(f"/entrants/{entrant}/leave", by=own).raise_for_status()
    assert event.post("/end", by=own).status_code == 403
    assert event.report(real, [1, 2], by=link).status_code == 403
    assert event.report(real, [1, 2], by=own).is_success
    elsewhere = Table(client, "cacao", "human", "human").path, "/api/players/me"
    assert {client.get(path, headers=own.headers).status_code for path in elsewhere} == {401}
    link_for(event, entrant)
    assert {see(event, table, own).status_code for table in (first, second)} == {401}


@pytest.mark.parametrize("call", ["reclaim", "token"])
def test_a_player_who_takes_a_seat_back_stops_the_link_everywhere(client, call):
    event, first = begun(client, 2)
    player = event.players[first["players"][0]]
    own, second = taken(event, player.id), next_table(event, first)
    assert see(event, second, player).json()["must_reclaim"]
    path = f"/api/tables/{second['id']}/{call}"
    client.post(path, json={}, headers=player.headers).raise_for_status()
    assert {one["link"] for one in event.see()["entrants"]} == {None}
    third = next_table(event, second)
    assert {see(event, table, own).status_code for table in (first, second, third)} == {401}
    assert not see(event, third, player).json()["must_reclaim"]
    assert event.post(f"/entrants/{player.id}/leave", by=own).status_code == 403


@pytest.mark.one_database
def test_links_have_limits(client):
    organiser = Player(client)
    event = Tournament(client, [organiser], creator=organiser)
    bot = event.post("/entrants", level="easy").json()["entrants"][1]["id"]
    assert event.post(f"/entrants/{bot}/link").status_code == 403
    codes = [event.post(f"/entrants/{organiser.id}/link").status_code for _ in range(21)]
    assert codes == [200] * 20 + [409]
    codes = [event.post("/organiser-token", by=organiser).status_code for _ in range(101)]
    assert codes == [200] * 100 + [409]


def test_an_organisers_token_stops_with_the_device_that_asked_for_it(client):
    laptop = Player(client)
    phone, tablet = second_device(laptop), second_device(laptop)
    event = Tournament(client, [], creator=phone)
    assert event.post("/organiser-token").status_code == 401
    assert event.post("/organiser-token", by=Player(client)).status_code == 403
    sign_out(second_device(laptop), laptop)
    assert event.post("/entrants", name="Oma").is_success
    sign_out(phone, laptop)
    assert event.post("/entrants", name="Opa").json()["details"] == {"why": "signed_out"}
    fresh = Holder(event.post("/organiser-token", by=tablet).json()["token"])
    assert event.post("/entrants", by=fresh, name="Opa").is_success
    sign_out(tablet, laptop)
    assert event.post("/end", by=fresh).status_code == 401
    assert event.post("/end", by=laptop).is_success


@pytest.mark.one_database
def test_a_command_makes_a_new_link_beside_the_running_server(client, db_url):
    def run(*arguments):
        command = [sys.executable, "-m", "jungletable", "organiser", *arguments, "--db", db_url]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    event = Tournament(client, [])
    assert run().stdout.startswith(f"{event.id}  Friday")
    address = f"#/tournament/{event.id}"
    printed = run(f"https://club.example/games/?openExternalBrowser=1{address}/projector").stdout
    site, _, token = printed.split()[-1].partition(f"{address}/organiser/")
    assert site == "https://club.example/games/" and event.post("/end").status_code == 403
    assert event.post("/end", by=Holder(token)).is_success
    assert "no such tournament" in run("x" * 22).stderr
