"""A tournament of Cacao for 13 phones in Chromium, whose server is killed in each round.

The standings on every phone are compared with ones that are worked out here, from the downloaded
records and the scores that were typed. Give a folder to get pictures of the projector's page.
"""

import io
import random
import re
import sys
import tempfile
import zipfile
from collections import defaultdict
from contextlib import ExitStack
from fractions import Fraction
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

import jungletable as jt
from testkit import tournament_steps as steps
from testkit.browser import FLAGS, PHONE, Tab, find_chromium
from testkit.serving import serving

NAMES = ["Aki", "Ben", "Cho", "Dora", "Emil", "Gus", "Hana", "Ivo", "Kim", "Lea"]
NAMES += ["花子", "次郎", "真央"]
VENUES = ("screen", "real", "real")
POINTS = {3: (6, 3, 0), 4: (6, 4, 2, 0)}
KILL_AFTER = 12  # rounds of taps
Game = dict[str, tuple[int, int]]  # each name's score and cacao
_LOST = re.compile("net::|WebSocket|status of 409")


class Night:
    def __init__(self, stack: ExitStack) -> None:
        self.stack, self.rng = stack, random.Random(1)
        self.db = f"sqlite:///{stack.enter_context(tempfile.TemporaryDirectory())}/tables.db"
        self.server = stack.enter_context(serving(self.db))
        chromium = stack.enter_context(sync_playwright()).chromium
        browser = chromium.launch(executable_path=find_chromium(), args=FLAGS)
        url = self.server.url
        self.organiser = Tab(browser, url, PHONE, expected=_LOST)
        self.projector = Tab(browser, url, (1920, 1080), expected=_LOST)
        languages = {name: "en" if name.isascii() else "ja" for name in NAMES}
        self.phones = {n: Tab(browser, url, PHONE, languages[n], expected=_LOST) for n in NAMES}
        for tab in (self.organiser, self.projector, *self.phones.values()):
            tab.context.set_default_timeout(120_000)

    def kill(self) -> None:
        self.server.process.kill()
        self.server.process.wait()
        self.server = self.stack.enter_context(serving(self.db, urlsplit(self.server.url).port))

    def picture(self, name: str) -> None:
        for folder in sys.argv[1:]:
            self.projector.page.screenshot(path=Path(folder, f"{name}.png"))

    def play_on_screen(self) -> None:
        for phone in self.phones.values():
            phone.press("play")
        playing, taps = [*self.phones.values()], 0
        while playing:
            for phone in playing.copy():
                if (mode := phone.wait("choosing", "waiting", "over")) == "choosing":
                    version = phone.page.get_attribute(".table", "data-version")
                    phone.answer(self.rng)
                    phone.page.wait_for_selector(f".table:not([data-version='{version}'])")
                elif mode == "over":
                    phone.page.wait_for_selector("dialog[open]")
                    phone.press("tournament")
                    playing.remove(phone)
            if (taps := taps + 1) == KILL_AFTER:
                self.picture("on-screen")
                self.kill()

    def play_at_tables(self) -> list[Game]:
        games: list[Game] = []
        for name, phone in self.phones.items():
            if games and any(name in game for game in games):
                continue
            phone.press("result")
            names = phone.page.locator(".result-rows bdi").all_inner_texts()
            scores = [self.rng.randint(40, 46) for _ in names]  # so close that some tie
            if len(games) == 2:
                self.picture("real-tables")
                self.kill()
            steps.type_scores(phone, scores)
            games.append({one: (score, 0) for one, score in zip(names, scores, strict=True)})
        return games

    def downloaded_games(self) -> list[Game]:
        with self.organiser.page.expect_download() as download:
            self.organiser.page.click("[download='records.zip']")
        archive, games = zipfile.ZipFile(io.BytesIO(download.value.path().read_bytes())), []
        for record in (jt.parse_record(archive.read(name)) for name in archive.namelist()):
            end = record.state()
            cacao = [seat["cacao"] for seat in end.position()["seats"]]
            games.append(dict(zip(record.names, zip(end.scores, cacao, strict=True), strict=True)))
        return games


def worked_out(games: list[Game]) -> dict[str, tuple[int, float]]:
    """Each name's rank and points, by the rules that the page states."""
    points, margins = defaultdict[str, Fraction](Fraction), defaultdict[str, Fraction](Fraction)
    wins, rivals = defaultdict[str, int](int), defaultdict[str, list[str]](list)
    for game in games:
        order = sorted(game.values(), reverse=True)
        for name, result in game.items():
            shared = [POINTS[len(game)][n] for n, other in enumerate(order) if other == result]
            points[name] += Fraction(sum(shared), len(shared))
            margins[name] += result[0] - Fraction(sum(score for score, _ in order), len(order))
            wins[name] += result == order[0]
            rivals[name] += game.keys() - {name}
    strength = {name: sum(points[r] for r in met) / len(met) for name, met in rivals.items()}
    keys = {name: (points[name], strength[name], wins[name], margins[name]) for name in points}
    ranks = {name: 1 + sum(other > key for other in keys.values()) for name, key in keys.items()}
    return {name: (ranks[name], float(points[name])) for name in points}


def main() -> None:
    with ExitStack() as stack:
        night, games = Night(stack), []
        address = steps.hold(night.organiser, "Cacao evening", rounds=len(VENUES))
        night.projector.go(f"{address}/projector", ".projector")
        for name, phone in night.phones.items():
            steps.enter(phone, address, name)
        night.picture("entering")
        for venue in VENUES:
            steps.start_round(night.organiser, venue)
            if venue == "real":
                games += night.play_at_tables()
            else:
                night.play_on_screen()
        shown = []
        for tab in (night.organiser, night.projector, *night.phones.values()):
            tab.page.wait_for_selector("[data-status=over]")
            rows = steps.standings(tab)
            shown.append({name: (int(rank), float(points)) for rank, name, points, *_ in rows})
        night.picture("over")
        games += night.downloaded_games()
        same = shown.count(worked_out(games))
        faults = [fault for phone in night.phones.values() for fault in phone.faults]
        print(f"{len(games)} games; {same} of {len(shown)} screens agree; faults: {faults}")


if __name__ == "__main__":
    main()
