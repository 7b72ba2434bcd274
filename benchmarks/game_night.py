"""The taps that it takes to follow a cardboard game, at 360 px.

Games between `hard` bots stand in for the cardboard, and are entered by the shortest way.

Run from the repository's root: python -m benchmarks.game_night [GAMES]
"""

import sys
import tempfile
from typing import Any

from playwright.sync_api import sync_playwright

from testkit.browser import FLAGS, NARROW, Tab, find_chromium
from testkit.games import random_mix
from testkit.host import Host, cardboard
from testkit.serving import serving

NAMES = ("Aki", "Ben", "Cy", "Di", "Ed", "Fay")
Setup = tuple[str, int, dict[str, Any]]


def enter_games(tab: Tab, name: str, setups: list[Setup]) -> None:
    host, turns, same = Host(tab), 0, 0
    for seed, (game, players, options) in enumerate(setups):
        moves, end = cardboard(game, players, seed, "hard", **options)
        host.open(game, *NAMES[:players], **options).follow(moves)
        turns += sum(move.startswith(("place", "overbuild", "move", "pass")) for move in moves)
        entered = tab.table()
        same += (entered["scores"], entered["winners"]) == (end.scores, end.winners)
        tab.page.wait_for_selector("dialog[open] .result")
        tab.press("close")
    print(f"{name}: {host.taps / turns:.2f} taps a turn; {same} of {len(setups)} results equal")


def correct_an_entry(tab: Tab) -> None:
    """A tile five turns back is changed to a wrong one, and then put right, which is counted."""
    moves = cardboard("cacao", 3, 0, "hard")[0]
    starts = [index for index, move in enumerate(moves) if move.startswith("place")]
    host = Host(tab).open("cacao", *NAMES[:3])
    at = next(index for index in starts[2:] if moves[index].split()[1] == "1111")
    moves = moves[: starts[starts.index(at) + 5]]
    host.follow(moves)
    wrong = moves[at].replace("1111", "2101")
    turn = starts.index(at) + 1
    for move in (wrong, moves[at]):
        host.taps = 0
        host.correct(turn, 0, move)
    print(f"a correction: {host.taps} taps; later turns kept: {host.history() == moves}")


def open_the_app(tab: Tab) -> None:
    host = Host(tab.go("", ".home"))
    for tap in ("[data-place=real_table]", "[data-action=follow]", "[data-action=start]", ".entry"):
        host.point(tap)
    tab.page.wait_for_selector(".table[data-version='1']")
    names = [seat["name"] for seat in tab.table()["seats"]]
    print(f"from opening to the first entry: {host.taps} taps, with {', '.join(names)}")


def main() -> None:
    seeds = range(int(sys.argv[1]) if len(sys.argv) > 1 else 20)
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(f"sqlite:///{folder}/tables.db") as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
        tab = Tab(browser, server.url, NARROW, "en")
        correct_an_entry(tab)
        open_the_app(tab)
        enter_games(tab, "base Cacao", [("cacao", 2 + seed % 3, {}) for seed in seeds])
        mixes = [random_mix(seed) for seed in seeds]
        mixes = [(game, players, options | {"work": "auto"}) for game, players, options in mixes]
        enter_games(tab, "Cacao with random modules", mixes)
        enter_games(tab, "Papua", [("papua", 3 + seed % 4, {"board": "islet"}) for seed in seeds])


if __name__ == "__main__":
    main()
