"""A tournament of seven on screen, with a no-show, a cleared browser and a restart."""

import io
import random
import re
import time
import zipfile
from contextlib import ExitStack
from statistics import mean
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import jungletable as jt
from testkit import tournament_steps as steps
from testkit.browser import PHONE
from testkit.serving import serving

NAMES = ("Aki", "Ben", "Cho", "Dora", "Emil", "花子", "次郎")
POINTS = {1: [6], 2: [6, 0], 3: [6, 3, 0]}  # by how many are present


class Evening:
    def __init__(self, visit, stack, db, seconds):
        self.visit, self.stack, self.db, self.rng = visit, stack, db, random.Random(1)
        self.server = stack.enter_context(serving(db))
        self.organiser = self.new_phone()
        self.address = steps.hold(self.organiser, size=2, rounds=2, seconds=seconds)
        self.phones = {name: self.new_phone() for name in NAMES}
        for name, phone in self.phones.items():
            steps.enter(phone, self.address, name)

    def new_phone(self):
        expected = re.compile("net::|WebSocket|status of 409")
        return self.visit(PHONE, url=self.server.url, expected=expected)

    def get(self, path):
        return self.organiser.page.request.get(f"{self.server.url}/api/{path}")

    def start_round(self):
        """Gives the names at each table, by its id. The table of three comes last."""
        steps.start_round(self.organiser, "screen")
        now = self.get(self.address.replace("/", "s/")).json()
        names = {one["id"]: one["name"] for one in now["entrants"]}
        tables = sorted(now["rounds"][-1]["tables"], key=lambda table: len(table["players"]))
        return {table["id"]: [names[one] for one in table["players"]] for table in tables}

    def tap_a_move(self, name):
        phone = self.phones[name]
        phone.wait("choosing")
        version = phone.page.get_attribute(".table", "data-version")
        while phone.page.get_attribute(".table", "data-version") == version:
            if phone.wait("choosing", "waiting") == "choosing":
                phone.answer(self.rng)
                phone.page.wait_for_selector(f".table:not([data-version='{version}'])")

    def send(self, table, name, tail="", **body):
        """With the token that the person's own browser holds. Their page may have moved first."""
        page = self.phones[name].page
        saved = page.evaluate("JSON.parse(localStorage['jungletable.tables'])")
        [token] = next(one for one in saved if one["id"] == table)["tokens"].values()
        return page.evaluate(
            """async ([path, token, body]) => (await import('./client/http.js'))
                .request(path, { token, ...body && { body } })
                .catch(error => { if (error.status !== 409) throw error; })""",
            [f"tables/{table}{tail}", token, body if tail else None],
        )

    def play_out(self, tables):
        while running := [
            (table, names[seat])
            for table, names in tables.items()
            if (seat := self.get(f"tables/{table}").json()["to_move"]) is not None
        ]:
            for table, name in running:
                now = self.send(table, name)
                if now["legal_moves"]:  # or else their page has just played a forced move
                    move = self.rng.choice(now["legal_moves"])
                    self.send(table, name, "/moves", version=now["version"], move=move)

    def restart(self, away):
        self.server.process.terminate()
        self.server.process.wait()
        time.sleep(away)
        self.server = self.stack.enter_context(serving(self.db, urlsplit(self.server.url).port))

    def finished_games(self):
        """Each name's score and cacao, in the games that were played to their end."""
        archive = zipfile.ZipFile(
            io.BytesIO(self.get(f"{self.address.replace('/', 's/')}/records.zip").body())
        )
        for record in (jt.parse_record(archive.read(name)) for name in archive.namelist()):
            if (end := record.state()).to_move is None:
                cacao = [seat["cacao"] for seat in end.position()["seats"]]
                yield dict(zip(record.names, zip(end.scores, cacao, strict=True), strict=True))


def worked_out(games):
    """Each name's rank, points, rivals' points, wins and margin."""
    own = {name: [game for game in games if name in game] for game in games for name in game}

    def points_in(game, name):
        order = sorted(game.values(), reverse=True)
        return mean(POINTS[len(game)][n] for n, one in enumerate(order) if one == game[name])

    points = {name: sum(points_in(game, name) for game in own[name]) for name in own}
    merits = {
        name: (
            points[name],
            mean([points[one] for game in played for one in game if one != name] or [0]),
            sum(game[name] == max(game.values()) for game in played),
            round(sum(g[name][0] - mean(score for score, _ in g.values()) for g in played), 6),
        )
        for name, played in own.items()
    }
    return {
        name: [1 + sum(other > merit for other in merits.values()), *merit]
        for name, merit in merits.items()
    }


def run_evening(visit, folder, seconds, away):
    with ExitStack() as stack:
        night = Evening(visit, stack, f"sqlite:///{folder}/tables.db", seconds)
        phones, organiser = night.phones, night.organiser

        (_, (winner, no_show)), *first = night.start_round().items()
        phones.pop(no_show).page.close()
        for phone in phones.values():
            phone.press("play")
        phones[winner].page.wait_for_selector(".table")
        steps.remove(organiser, no_show)
        table, (cleared, *_) = first[0]
        night.tap_a_move(cleared)
        phones[cleared].page.close()
        phones[cleared] = night.new_phone()
        phones[cleared].go(steps.link_for(organiser, cleared), ".whereabouts").press("play")
        phones[cleared].page.wait_for_selector(".table")
        night.play_out(dict(first))

        second = night.start_round()
        for phone in phones.values():  # they are still on the page of their last game
            phone.page.locator("dialog[open] [data-action=next-round]").tap()
            expect(phone.page.locator(".table")).not_to_have_attribute("data-mode", "over")
        night.restart(away)
        for table in second:
            seen = night.get(f"tables/{table}").json()
            assert (seen["to_move"], seen["played"], seen["timed_out"]) == (0, [], [])
        for names in second.values():
            night.tap_a_move(names[0])
        table, (quitter, rival) = second.popitem()
        own, others = night.send(table, quitter, "/resign")["scores"]
        night.play_out(second)

        resigned = {quitter: (min(own, others - 1), 0), rival: (others, 0)}
        games = [{winner: (0, 0)}, resigned, *night.finished_games()]
        expected = worked_out(games)
        assert len(games) == 6 and expected.keys() == phones.keys()
        phones[cleared].go(night.address, ".own-part")
        expect(phones[cleared].page.locator(".own-part")).to_contain_text(
            f"{expected[cleared][0]} of 6"
        )
        for tab in (organiser, phones[cleared]):
            tab.page.wait_for_selector("[data-status=over]")
            shown = {
                name: [float(cell.replace("−", "-")) for cell in (rank, *figures)]
                for rank, name, *figures in steps.standings(tab)
            }
            assert shown == {name: pytest.approx(row, abs=0.051) for name, row in expected.items()}
        return shown


def test_every_point_and_tie_break_of_a_tournament_of_seven(visit, tmp_path):
    run_evening(visit, tmp_path, seconds=600, away=0)
