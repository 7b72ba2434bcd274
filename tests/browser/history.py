"""Players with a past, for the tests of history and of games over days."""

import json
import time

from testkit import positions
from testkit.http_table import Player, Table

DAY = 86_400_000


def sign_in(tab, player):
    code = player.post("/recovery-code").json()
    assert tab.page.request.post(f"{tab.url}/api/sign-in", data=code).ok
    tab.page.reload()
    tab.page.wait_for_selector(".home")
    return tab


def played(client, *seats, loser=None, game="cacao", **body):
    """A game that is played to its end, or that the loser resigns after a few moves."""
    table = Table(client, game, *seats, **body)
    table.play(1000 if loser is None else 4)
    if loser is not None:
        assert table.post(loser, "/resign").status_code == 200
    return table


def regulars(client, names=("Aki", "花子")):
    """Two players. The first has beaten the second once, and the easy bot has beaten the first."""
    one, other = (Player(client, name) for name in names)
    played(client, one, "easy").post(0, "/review")
    played(client, other, one, loser=0, rated=True)
    today = int(time.time() * 1000)
    attempts = [[today - (9 - n) * DAY, f"p{n}", 1000, n != 3] for n in range(9)]
    cacao = {"progress": {}, "helped": [], "attempts": attempts, "dailies": []}
    one.post("/learning", learning=json.dumps({"cacao": cacao}))
    return one, other


def win_papua(tab):
    """As a guest, from a position."""
    tab.start("papua", "Aki", "easy", "easy", position=positions.papua([[49], [1], [2]], die=1))
    tab.wait("choosing")
    tab.tap('[data-space="49"]')
    tab.press("confirm")
    tab.wait("over")


def stored(tab, key):
    return json.loads(tab.page.evaluate(f"localStorage['jungletable.{key}'] ?? 'null'"))


def history_screens(tab, client, one, other):
    """Yields the name of each screen while the tab shows it, as the first of the `regulars`."""
    Table(client, "cacao", one, other, seconds=86_400)
    sent = Table(client, "cacao", other, one, sit=False)
    sent.tokens[0] = other.key
    sent.post(0, "/seats/0", name=other.name)
    sent.post(0, "/invitations", player=one.id)
    sign_in(tab, one)
    for sign in (".invitations", ".deadline", ".leads"):
        tab.page.wait_for_selector(sign)
    yield "first page of a player"
    tab.press("friends")
    tab.action("challenge").wait_for()
    yield "inviting friends"
    tab.press("challenge")
    tab.page.wait_for_selector(".invited")
    yield "a rival is invited"
    tab.go("history/all", ".past-games li")
    yield "all games"
    tab.go("progress/cacao", ".plot")
    yield "progress"
    tab.go("me", ".rating")
    yield "a player's Me"
    tab.go("mistakes/cacao", ".row")
    yield "games to practise"
