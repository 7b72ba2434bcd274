"""`jungletable tournament`."""

import json
from contextlib import closing
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from jungletable.cli import matches
from jungletable.cli.options import AsJson, GameOptions, Overwrite, typed_game
from jungletable.cli.output.terminal import console, figures, words
from jungletable.support.fields import Field, Json
from jungletable.support.files import check_target, writing
from jungletable.support.text import printable

_MAX_BOTS = 30


def tournament(
    game: matches.GameName,
    bots: Annotated[list[str], Argument(help=words("cli.help.entrants"))],
    games: Annotated[int, Option(min=1, help=words("cli.help.pair_games"))] = 60,
    players: Annotated[int | None, Option(help=words("cli.help.players"))] = None,
    seed: matches.Seed = 1,
    seconds: matches.Seconds = None,
    iterations: matches.Iterations = None,
    timeout: matches.Timeout = None,
    start_timeout: matches.StartTimeout = None,
    jobs: matches.Jobs = None,
    scheduler: matches.Scheduler = None,
    option: GameOptions = None,
    csv: Annotated[Path | None, Option(help=words("cli.help.csv"))] = None,
    plot: Annotated[Path | None, Option(help=words("cli.help.plot"))] = None,
    overwrite: Overwrite = False,
    as_json: AsJson = False,
) -> None:
    # Here, so that other commands start without these.
    from jungletable.arena.exports import as_csv, as_plot
    from jungletable.arena.tally import Forfeits
    from jungletable.arena.tournament import Fixture, Tournament
    from jungletable.cli.output.forfeits import show_forfeits

    Field(bots, "BOTS").items(2, _MAX_BOTS)
    if plot and plot.suffix.lower() != ".svg":
        raise Field(plot.name, "--plot").refuse("cli.not_svg")
    if csv and plot and csv.resolve() == plot.resolve():
        raise Field(csv.name, "--csv").refuse("cli.same_file")
    for file in filter(None, (csv, plot)):
        check_target(file, overwrite)  # now, and not only after the games
    start = typed_game(game, players, option)
    entrants = matches.entrants_of(bots, seconds, iterations, timeout, start_timeout)
    event = Tournament(start, entrants, seed)
    count, forfeits = games * event.match_count, Forfeits()
    try:
        ended = matches.played(Fixture.play, event.fixture, count, jobs, scheduler, entrants)
        with closing(ended):
            for index, outcome in ended:
                event.add(index, outcome)
                forfeits.add(outcome)
    finally:  # also after Ctrl-C
        standings = event.standings()
        if as_json:
            print(json.dumps({"bots": standings, "forfeits": forfeits.json()}))
        elif any(row["games"] for row in standings):
            _show(standings)
            show_forfeits(forfeits, {})
        for target, text in (
            (csv, "\ufeff" + as_csv(standings)),
            (plot, as_plot(standings, words("cli.plot")).svg()),
        ):
            if target and standings[0]["games"]:
                check_target(target, overwrite)
                with writing(target):
                    target.write_bytes(text.encode(errors="replace"))


def _show(rows: list[Json]) -> None:
    grid = figures("cli.rating_columns")
    for row in rows:
        rating, interval = f"{row['rating']:+d}", f"{row['low']:+d} – {row['high']:+d}"
        played = str(row["games"]), f"{row['win_rate']:.1%}", str(row["forfeits"])
        grid.add_row(printable(row["name"]), rating, interval, *played)
    console().print(grid)
