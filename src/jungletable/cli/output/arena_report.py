"""A match's results as they come in, and how they are shown."""

from pathlib import Path

from jungletable.arena.match import Match, Outcome
from jungletable.arena.statistics import Standing
from jungletable.cli.output.forfeits import Forfeits
from jungletable.cli.output.terminal import console, figures, words
from jungletable.support.errors import Refusal
from jungletable.support.fields import Json
from jungletable.support.files import writing
from jungletable.support.text import printable


class Report:
    def __init__(self, match: Match, folder: Path | None) -> None:
        self._match = match
        self._folder = folder
        self._standings = [Standing(bot.name, number) for number, bot in enumerate(match.entrants)]
        self._forfeits = Forfeits()
        self._forfeit_files: dict[int, Path] = {}
        self._games = 0
        if folder:
            with writing(folder):
                folder.mkdir(parents=True, exist_ok=True)
            if next(folder.glob(f"{match.game}-{match.seed}-*.txt"), None):
                raise Refusal("cli.arena.records_exist", folder=str(folder))

    def add(self, outcome: Outcome) -> None:
        if self._folder:
            file = self._folder / f"{self._match.game}-{self._match.seed}-{outcome.number:06}.txt"
            with writing(file):
                outcome.record.save(file)
            if outcome.forfeit:
                self._forfeit_files[outcome.number] = file
        self._forfeits.add(outcome)
        for standing in self._standings:
            standing.add(outcome)
        self._games += 1

    def json(self) -> Json:
        return {
            "games": self._games,
            "bots": [standing.json() for standing in self._standings],
            "seconds_per_move": [standing.seconds_per_move for standing in self._standings],
            "forfeits": self._forfeits.json(),
        }

    def show(self, planned: int) -> None:
        if not self._games:
            return
        table = figures("cli.arena.columns")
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
        self._forfeits.show(self._forfeit_files)
