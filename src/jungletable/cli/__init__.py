"""Private: the `jungletable` command."""

import io
import sys
from typing import Annotated

import typer

from jungletable import __version__
from jungletable.cli.commands import (
    arena,
    bench,
    database,
    export,
    join,
    organiser,
    play,
    rate,
    replay,
    review,
    serve,
    tournament,
)
from jungletable.cli.output.terminal import tell, words
from jungletable.cli.output.usage import usage_error
from jungletable.support.errors import Refusal

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
_KEEPING = (
    database.backup,
    database.restore,
    database.delete,
    database.prune,
    database.rebuild_ratings,
    organiser.organiser,
)
_PLAYING = (serve.serve, play.play, replay.replay, review.review)
_BOTS = (arena.arena, rate.rate, tournament.tournament, join.join, export.export, bench.bench)
for command in (*_PLAYING, *_BOTS, *_KEEPING):
    app.command(help=words(f"cli.help.{command.__name__}"))(command)


@app.callback(invoke_without_command=True, help=words("cli.help.jungletable"))
def jungletable(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help=words("cli.help.version"))] = False,
) -> None:
    if version:
        print(f"jungletable {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve.serve_and_open()


def main() -> None:
    """Bad input ends in one line on standard error and status 2."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a terminal may lack a name's letters
    try:
        status = app(prog_name="jungletable", standalone_mode=False)
    except (Refusal, typer.TyperException) as error:
        line = tell(error) if isinstance(error, Refusal) else usage_error(error.format_message())
        print(f"jungletable: {line}", file=sys.stderr)
        status = 2
    except (typer.Abort, KeyboardInterrupt):
        status = 130
    sys.exit(status)
