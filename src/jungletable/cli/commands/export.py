"""`jungletable export`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from jungletable.cli import matches
from jungletable.cli.options import GameOptions, Overwrite, typed_game
from jungletable.cli.output.terminal import language, words
from jungletable.support.errors import Refusal
from jungletable.support.fields import Field
from jungletable.support.files import check_target, writing


def export(
    game: matches.GameName,
    bots: Annotated[list[str], Argument(help=words("cli.help.export_bots"))],
    out: Annotated[Path, Option(help=words("cli.help.out"))],
    games: Annotated[int, Option(min=1, help=words("cli.help.export_games"))] = 100,
    players: Annotated[int | None, Option(help=words("cli.help.bench_players"))] = None,
    seed: matches.Seed = 1,
    seconds: matches.Seconds = None,
    iterations: matches.Iterations = None,
    timeout: matches.Timeout = None,
    start_timeout: matches.StartTimeout = None,
    jobs: matches.Jobs = None,
    scheduler: matches.Scheduler = None,
    option: GameOptions = None,
    overwrite: Overwrite = False,
) -> None:
    # Here, so that other commands start without these.
    from jungletable.arena.arrays import GameArrays
    from jungletable.arena.match import Match, in_order
    from jungletable.arena.tally import blame

    if out.suffix.lower() != ".npz":
        raise Field(out.name, "--out").refuse("cli.not_npz")
    check_target(out, overwrite)
    start = typed_game(game, len(bots) if players is None and bots[1:] else players, option)
    bots = bots if bots[1:] else bots * start.players
    Field(bots, "BOTS").items(start.players, start.players)
    entrants = matches.entrants_of(bots, seconds, iterations, timeout, start_timeout)
    match = Match(start.game, tuple(entrants), seed, start.options)
    played = matches.played(match.play_unpaired, int, games, jobs, scheduler, entrants)
    with writing(out):
        arrays = GameArrays(start, out)
    with arrays, closing(played):
        try:
            for outcome in in_order(played):
                if outcome.forfeit:
                    raise Refusal("cli.export_forfeit", **blame(outcome, language()))
                with writing(out):
                    arrays.add(outcome)
        finally:  # also after Ctrl-C
            if arrays.rows:
                check_target(out, overwrite)
                with writing(out):
                    arrays.save()
                print(words("cli.exported", rows=arrays.rows, games=arrays.games, file=out))
    if not arrays.rows:
        raise Refusal("cli.no_choices")
