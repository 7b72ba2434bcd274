"""`jungletable arena`."""

import json
from contextlib import closing
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from jungletable.bots.levels import read_budget
from jungletable.cli.options import GameOptions, typed_game
from jungletable.cli.terminal import console, warn_if_uncompiled, words

_USUAL_SECONDS = 0.1


def arena(
    game: Annotated[str, Argument(help=words("cli.help.game"))],
    bots: Annotated[list[str], Argument(help=words("cli.help.bots"))],
    games: Annotated[int, Option(min=1, help=words("cli.help.games"))] = 100,
    seed: Annotated[int, Option(help=words("cli.help.seed"))] = 1,
    seconds: Annotated[float | None, Option(help=words("cli.help.seconds"))] = None,
    iterations: Annotated[int | None, Option(help=words("cli.help.iterations"))] = None,
    jobs: Annotated[int | None, Option(min=1, max=1024, help=words("cli.help.jobs"))] = None,
    option: GameOptions = None,
    records: Annotated[Path | None, Option(help=words("cli.help.records"))] = None,
    as_json: Annotated[bool, Option("--json", help=words("cli.help.json"))] = False,
) -> None:
    from rich.progress import track  # here, so that other commands start without these

    from jungletable.arena.entrants import Entrant
    from jungletable.arena.match import Match
    from jungletable.arena.running import cores, play_games
    from jungletable.cli.arena_report import Report

    budget = read_budget(_USUAL_SECONDS if seconds is iterations is None else seconds, iterations)
    entrants = tuple(Entrant(name, budget) for name in bots)
    start = typed_game(game, len(entrants), option)
    match = Match(start.game, entrants, seed, start.options)
    for entrant in entrants:
        entrant.check()
    report, progress = Report(match, records), console(stderr=True)
    warn_if_uncompiled()
    try:
        with closing(play_games(match, games, min(games, jobs or cores()))) as outcomes:
            quiet = not progress.is_terminal
            for outcome in track(
                outcomes, game, games, console=progress, transient=True, disable=quiet
            ):
                report.add(outcome)
    finally:  # also after Ctrl-C
        if as_json:
            print(json.dumps(report.json()))
        else:
            report.show(games)
