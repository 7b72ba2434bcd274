"""A match's results as they come in, and how they are shown."""

import tempfile
from pathlib import Path

from rich.table import Column, Table

from jungletable.arena.match import Match, Outcome
from jungletable.arena.statistics import Standing
from jungletable.cli.terminal import console, words
from jungletable.core.errors import Refusal
from jungletable.core.move import Json
from jungletable.core.text import printable
from jungletable.records.files import writing

_FORFEITS_SHOWN = 10


class Report:
    def __init__(self, match: Match, folder: Path | None) -> None:
        self._match = match
        self._folder = folder
        self._standings = [Standing(bot.name, number) for number, bot in enumerate(match.entrants)]
        self._forfeits: list[Outcome] = []
        self._games = 0
        if folder:
            with writing(folder):
                folder.mkdir(parents=True, exist_ok=True)
            if next(folder.glob(f"{match.game}-{match.seed}-*.txt"), None):
                raise Refusal("cli.arena.records_exist", folder=str(folder))

    def add(self, outcome: Outcome) -> None:
        if self._folder:
            self._save(outcome, self._folder)
        if outcome.forfeit:
            self._forfeits.append(outcome)
            self._forfeits.sort(key=lambda forfeited: forfeited.number)
            del self._forfeits[_FORFEITS_SHOWN:]
        for standing in self._standings:
            standing.add(outcome)
        self._games += 1

    def json(self) -> Json:
        return {
            "games": self._games,
            "bots": [standing.json() for standing in self._standings],
            "seconds_per_move": [standing.seconds_per_move for standing in self._standings],
            "forfeits": [
                self._blame(game) | {"record": game.record.text()} for game in self._forfeits
            ],
        }

    def show(self, planned: int) -> None:
        headings = words("cli.arena.columns").split("|")
        table = Table(
            headings[0], *(Column(text, justify="right") for text in headings[1:]), box=None
        )
        for standing in self._standings:
            bot = standing.json()
            table.add_row(
                printable(standing.name),
                f"{bot['win_rate']:.1%}",
                f"{bot['low']:.1%} – {bot['high']:.1%}",
                f"{bot['margin']:+.1f} ± {bot['margin_error']:.1f}",
                f"{standing.seconds_per_move * 1000:.1f} ms",
                str(bot["forfeits"]),
            )
        print(words("cli.arena.played", count=self._games, planned=planned))
        console().print(table)
        if self._forfeits:
            folder = self._folder or Path(tempfile.mkdtemp(prefix="jungletable-forfeits-"))
            for game in self._forfeits:
                print(
                    words("cli.arena.forfeit", **self._blame(game), file=self._save(game, folder))
                )

    def _blame(self, outcome: Outcome) -> Json:
        assert outcome.forfeit
        entrant, why = outcome.forfeit
        return {"game": outcome.number, "name": self._match.entrants[entrant].name, "why": why}

    def _save(self, outcome: Outcome, folder: Path) -> Path:
        file = folder / f"{self._match.game}-{self._match.seed}-{outcome.number:06}.txt"
        with writing(file):
            outcome.record.save(file)
        return file
