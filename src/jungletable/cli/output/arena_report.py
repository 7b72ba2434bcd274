"""Saves a match's records, and shows its results."""

from pathlib import Path

from jungletable.arena.match import Match, Outcome
from jungletable.arena.sprt import BOUND, Sprt
from jungletable.arena.tally import Tally
from jungletable.cli.output.forfeits import show_forfeits
from jungletable.cli.output.terminal import console, figures, words
from jungletable.support.errors import Refusal
from jungletable.support.files import writing
from jungletable.support.text import printable


class Report(Tally):
    def __init__(self, match: Match, sprt: Sprt | None, folder: Path | None) -> None:
        super().__init__(match, sprt)
        self._match = match
        self._folder = folder
        self._forfeit_files: dict[int, Path] = {}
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
        super().add(outcome)

    def show(self, planned: int) -> None:
        if not self.games:
            return
        table = figures("cli.arena.columns")
        for standing in self.standings:
            bot = standing.json()
            table.add_row(
                printable(standing.name),
                f"{bot['win_rate']:.1%}",
                f"{bot['low']:.1%} – {bot['high']:.1%}",
                f"{bot['margin']:+.1f} ± {bot['margin_error']:.1f}",
                f"{standing.seconds_per_move * 1000:.1f} ms",
                str(bot["forfeits"]),
            )
        print(words("cli.arena.played", count=self.games, planned=planned))
        console().print(table)
        if self.sprt:
            print(_verdict(self.sprt, self.standings[0].name))
        show_forfeits(self.forfeits, self._forfeit_files)


def _verdict(test: Sprt, name: str) -> str:
    code = {
        "passed": "cli.arena.passed",
        "failed": "cli.arena.failed",
        "undecided": "cli.arena.undecided",
    }[test.verdict]
    rates = {"low": f"{100 * test.low:g}%", "high": f"{100 * test.high:g}%"}
    return words(code, name=name, **rates, llr=f"{test.llr:+.2f}", bound=f"{BOUND:.2f}")
