"""`jungletable arena`."""

import json
from contextlib import closing
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from jungletable.cli import matches
from jungletable.cli.options import AsJson, GameOptions, typed_game
from jungletable.cli.output.terminal import words
from jungletable.support.errors import Refusal


def arena(
    game: matches.GameName,
    bots: Annotated[list[str], Argument(help=words("cli.help.bots"))],
    games: Annotated[int | None, Option(min=1, help=words("cli.help.games"))] = None,
    seed: matches.Seed = 1,
    seconds: matches.Seconds = None,
    iterations: matches.Iterations = None,
    timeout: matches.Timeout = None,
    start_timeout: matches.StartTimeout = None,
    sprt: Annotated[str | None, Option(metavar="LOW,HIGH", help=words("cli.help.sprt"))] = None,
    jobs: matches.Jobs = None,
    scheduler: matches.Scheduler = None,
    option: GameOptions = None,
    records: Annotated[Path | None, Option(help=words("cli.help.records"))] = None,
    as_json: AsJson = False,
) -> None:
    # Here, so that other commands start without these.
    from jungletable.arena.match import Match
    from jungletable.arena.sprt import Sprt, usual_games
    from jungletable.cli.output.arena_report import Report

    start = typed_game(game, len(bots), option)
    test = None
    if rates := matches.numbers(sprt, float, "--sprt"):
        if len(rates) != 2:
            raise Refusal("arena.bad_sprt")
        test = Sprt(len(bots), *rates)
    games = games or usual_games(test)
    entrants = matches.entrants_of(bots, seconds, iterations, timeout, start_timeout)
    match = Match(start.game, tuple(entrants), seed, start.options)
    report = Report(match, test, records)
    try:
        with closing(matches.played(match.play, int, games, jobs, scheduler, entrants)) as outcomes:
            for outcome in test.follow(outcomes) if test else outcomes:
                report.add(outcome)
    finally:  # also after Ctrl-C
        if as_json:
            print(json.dumps(report.json()))
        else:
            report.show(games)
