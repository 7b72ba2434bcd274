"""The first forfeits of a match or a tournament, each with its record."""

import tempfile
from pathlib import Path

from jungletable.arena.match import Outcome
from jungletable.cli.output.terminal import language, words
from jungletable.support.fields import Json
from jungletable.support.files import writing
from jungletable.support.text import printable

_SHOWN = 10


class Forfeits:
    def __init__(self) -> None:
        self._games: list[Outcome] = []

    def add(self, outcome: Outcome) -> None:
        if outcome.forfeit:
            self._games = sorted([*self._games, outcome], key=lambda game: game.number)[:_SHOWN]

    def json(self) -> list[Json]:
        return [_blame(game, "en") | {"record": game.record.text()} for game in self._games]

    def show(self, files: dict[int, Path]) -> None:
        """`files` names the records that are saved already, by the game's number."""
        is_saved = all(game.number in files for game in self._games)
        folder = Path() if is_saved else Path(tempfile.mkdtemp(prefix="jungletable-forfeits-"))
        traces: list[str] = []
        for place, game in enumerate(self._games):
            if not (file := files.get(game.number)):
                with writing(file := folder / f"{place}.txt"):
                    game.record.save(file)
            blame = _blame(game, language())
            print(words("cli.arena.forfeit", **blame, file=file))
            if blame["traceback"] and blame["traceback"] not in traces:
                traces.append(blame["traceback"])
                print(*map(printable, blame["traceback"].splitlines()), sep="\n")


def _blame(game: Outcome, language: str) -> Json:
    assert game.forfeit
    name = game.record.seats[game.seats[game.forfeit.entrant]]
    why = game.forfeit.why(language)
    return {"game": game.number, "name": name, "why": why, "traceback": game.forfeit.trace}
