"""`jungletable rate`."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from typing import Annotated

from typer import Argument, Option

from jungletable.cli import matches
from jungletable.cli.options import AsJson, GameOptions, typed_game
from jungletable.cli.output.terminal import words


def rate(
    bot: Annotated[str, Argument(help=words("cli.help.rated_bot"))],
    game: Annotated[str, Option(help=words("cli.help.game"))] = "cacao",
    players: Annotated[int | None, Option(help=words("cli.help.rated_players"))] = None,
    games: Annotated[int, Option(min=1, help=words("cli.help.rated_games"))] = 200,
    seed: matches.Seed = 1,
    seconds: matches.Seconds = None,
    iterations: matches.Iterations = None,
    timeout: matches.Timeout = None,
    start_timeout: matches.StartTimeout = None,
    jobs: matches.Jobs = None,
    option: GameOptions = None,
    as_json: AsJson = False,
) -> None:
    # Here, so that other commands start without these.
    from jungletable.arena import rating
    from jungletable.arena.match import Match, Outcome
    from jungletable.bots.rivals import RIVALS

    start = typed_game(game, players, option)
    (entrant,) = matches.entrants_of([bot], seconds, iterations, timeout, start_timeout)

    def play(match: Match, count: int) -> Iterator[Outcome]:
        return matches.played(match.play, int, count, jobs, None, [entrant])

    found = rating.rate(start, entrant, games, seed, play)
    if as_json:
        print(json.dumps(asdict(found)))
        return
    figures = {name: f"{getattr(found, name):.1f}" for name in ("rung", "low", "high")}
    print(words("cli.rate.rung", bot=bot, rungs=len(RIVALS[start.game]), **figures))
    print(
        words("cli.rate.wins", wins=f"{found.win_rate:.0%}", games=found.games, rival=found.rival)
    )
