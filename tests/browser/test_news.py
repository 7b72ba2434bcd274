"""The first page follows the server: other devices, rematches, removed names and closed tables."""

import json
import re

import httpx2
import pytest
from playwright.sync_api import expect

from jungletable.server.storage import deletion
from testkit.browser import NARROW
from testkit.http_table import Player, Table, Tournament, eventually
from testkit.serving import serving
from tests.server.test_moderation import PASSWORD, Host

REFUSED = re.compile("status of 404")


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    db = f"sqlite:///{tmp_path_factory.mktemp('club')}/t.db"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JUNGLETABLE_HOST_PASSWORD", PASSWORD)
        with serving(db) as server, httpx2.Client(base_url=server.url) as client:
            patch.undo()
            client.db, client.url = db, server.url
            yield client


def signed_in(visit, club, player):
    tab = visit(NARROW, url=club.url, expected=REFUSED)
    code = player.post("/device-code").json()["code"]
    tab.page.request.post(f"{club.url}/api/sign-in", data={"code": code})
    tab.page.reload()
    stored(tab, "player", player.id)
    return tab


def stored(tab, key, text):
    eventually(lambda: text in tab.page.evaluate(f"localStorage['jungletable.{key}'] ?? ''"))


def row(tab, table_id):
    return tab.page.locator(f".game-list li:has(a[href$='{table_id}'])")


def remove(tab, table_id, warning):
    row(tab, table_id).get_by_role("button").click()
    expect(tab.page.locator("dialog")).to_contain_text(warning)
    tab.press("forget")
    expect(row(tab, table_id)).to_have_count(0)


@pytest.mark.journey
def test_a_players_games_come_and_go_by_themselves(visit, club):
    aki, ben = Player(club), Player(club, "Ben")
    tab = signed_in(visit, club, ben)
    asked = []
    tab.page.on("request", lambda request: asked.append(request.url))
    solo = Table(club, "cacao", ben, "easy")
    slow, soon = (Table(club, "cacao", ben, aki, seconds=time) for time in (86_400, 3600))
    rated = Table(club, "cacao", aki, ben, rated=True, name="Final").all_move()
    event = Tournament(club, [aki, ben])
    expect(row(tab, event.id)).to_contain_text("Open for entries")
    tab.press("more")
    order = [link[-22:] for link in tab.all(".running-games li a", "href")]
    assert (order[:2], order[-1]) == ([soon.id, slow.id], solo.id)
    expect(row(tab, solo.id)).to_contain_text(re.compile("Resume.*Bot: Easy", re.I | re.S))
    solo.post(0, "/resign")
    rated.post(0, "/resign")
    rematch = rated.post(0, "/rematch").json()["id"]
    assert Host(club).post(f"tables/{soon.id}/close") == 204
    event.post("/entrants", level="random")
    event.pair(1)
    expect(row(tab, solo.id)).to_have_count(0)
    expect(row(tab, rated.id)).to_contain_text(re.compile("Final.*Rated.*Won by Ben", re.S))
    expect(row(tab, rematch)).to_contain_text("Rematch ready")
    expect(row(tab, soon.id)).to_contain_text("Table closed")
    expect(row(tab, event.id)).to_contain_text("Your round has begun")
    assert [url for url in asked if "/api/tables/" in url] == []
    remove(tab, rematch, "leaves this browser's list")
    remove(tab, slow.id, "You resign it")
    assert slow.see()["resigned"] == [0]
    expect(row(tab.go("me", ".ended-games"), solo.id)).to_contain_text("Won by")
    remove(tab, solo.id, "stays in All games")
    later = Table(club, "papua", ben, "easy", "easy")
    tab.page.reload()
    stored(tab, "tables", later.id)
    kept = json.loads(tab.page.evaluate("localStorage['jungletable.tables']"))
    assert not {solo.id, rematch, slow.id} & {one["id"] for one in kept}


def guest_at(visit, club, table, seat, name):
    tab = visit(NARROW, url=club.url, expected=REFUSED, name=name)
    table.tokens[seat] = table.sit(seat, name).json()["token"]
    tab.page.goto(f"{club.url}/#/table/{table.id}/seat/{table.tokens[seat]}")
    stored(tab, "tables", table.id)
    return tab.go("", ".game-list li")


def test_a_removed_name_leaves_what_guests_keep(visit, club):
    table = Table(club, "cacao", *["human"] * 3, sit=False)
    aki, rude = (guest_at(visit, club, table, *one) for one in enumerate(["Aki", "Rude"]))
    table.tokens[2] = table.sit(2, "Cy").json()["token"]
    for seat in (1, 2):
        table.post(seat, "/resign")
    expect(row(aki, table.id)).to_contain_text("Won by Aki")
    aki.page.clock.set_fixed_time("2040-05-06")
    date = row(aki.go("me", ".profile"), table.id).locator("time").inner_text()
    aki.go(f"table/{table.id}", ".table[data-mode=over]").go("history/all", ".past-games li")
    expect(aki.page.locator(".past-games")).to_contain_text("Rude")
    rude.page.goto("about:blank")
    assert Host(club).post(f"tables/{table.id}/seats/1/name/remove") == 204
    aki.page.reload()
    expect(aki.page.locator(".past-games")).to_contain_text(re.compile(r"Aki.*\*\*\*.*Cy", re.S))
    expect(row(aki.go("me", ".profile"), table.id).locator("time")).to_have_text(date)
    rude.page.goto(f"{club.url}/#/table/{Table(club, 'cacao', 'human', 'human', sit=False).id}")
    expect(rude.page.locator("#own-name")).to_have_value("")
    deletion.delete(club.db, table.id)
    expect(row(aki, table.id)).to_contain_text("Table deleted")
    aki.go("history/all", ".past-games li")
    assert not re.search("Rude|Cy", aki.page.evaluate("JSON.stringify(localStorage)"))
    remove(aki.go("me", ".profile"), table.id, "also leaves All games and Progress")


def test_a_player_whose_name_was_removed_is_asked_for_a_new_one(visit, club):
    rude = Player(club, "Rude")
    tab = signed_in(visit, club, rude)
    assert Host(club).post(f"players/{rude.id}/name/remove") == 204
    stored(tab, "player", "***")
    tab.page.click("[data-game=cacao] [data-action=play]")
    tab.page.fill("dialog input", "Kind")
    tab.press("new-name")
    tab.wait()
    assert (rude.see()["name"], rude.see()["tables"][0]["seats"][0]["name"]) == ("Kind", "Kind")


def test_someone_who_came_by_the_organisers_link_is_told_of_their_round(visit, club):
    aki = Player(club)
    event = Tournament(club, [aki, Player(club, "Ben")])
    token = event.post(f"/entrants/{aki.id}/link").json()["token"]
    tab = visit(NARROW, url=club.url)
    tab.go(f"tournament/{event.id}/entrant/{token}", ".own-part").go("", ".home")
    event.pair(1)
    expect(row(tab, event.id)).to_contain_text("Your round has begun")


def test_a_player_with_no_recovery_code_is_offered_one_once(visit, club):
    aki = Player(club)
    tab = signed_in(visit, club, aki)
    tab.press("offered-recovery")
    tab.page.wait_for_selector("dialog[open]")
    assert aki.see()["has_recovery_code"]
    expect(tab.page.locator(".recovery-offer")).to_have_count(0)
