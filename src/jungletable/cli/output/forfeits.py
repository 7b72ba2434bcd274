"""Shows the first forfeits of a match or a tournament, each with its record."""

import tempfile
from pathlib import Path

from jungletable.arena.tally import Forfeits, blame
from jungletable.cli.output.terminal import language, words
from jungletable.support.files import writing
from jungletable.support.text import printable


def show_forfeits(forfeits: Forfeits, files: dict[int, Path]) -> None:
    """`files` names the records that are saved already, by the game's number."""
    is_saved = all(game.number in files for game in forfeits.games)
    folder = Path() if is_saved else Path(tempfile.mkdtemp(prefix="jungletable-forfeits-"))
    traces: list[str] = []
    for place, game in enumerate(forfeits.games):
        if not (file := files.get(game.number)):
            with writing(file := folder / f"{place}.txt"):
                game.record.save(file)
        fault = blame(game, language())
        print(words("cli.arena.forfeit", **fault, file=file))
        if fault["traceback"] and fault["traceback"] not in traces:
            traces.append(fault["traceback"])
            print(*map(printable, fault["traceback"].splitlines()), sep="\n")
