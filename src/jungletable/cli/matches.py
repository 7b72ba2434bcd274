"""What `arena` and `tournament` share: their flags, and playing with a progress bar."""

from collections.abc import Callable, Generator
from contextlib import closing
from typing import TYPE_CHECKING, Annotated, TypeVar

from typer import Argument, Option

from jungletable.cli.output.terminal import console, warn_if_uncompiled, words
from jungletable.cli.signals import exit_on_signals
from jungletable.support.errors import Refusal
from jungletable.support.text import plain

if TYPE_CHECKING:
    from jungletable.arena.entrants import Entrant

A = TypeVar("A")
T = TypeVar("T")

GameName = Annotated[str, Argument(help=words("cli.help.game"))]
Seed = Annotated[int, Option(help=words("cli.help.seed"))]
Seconds = Annotated[str | None, Option(metavar="S[,S…]", help=words("cli.help.seconds_each"))]
Iterations = Annotated[str | None, Option(metavar="N[,N…]", help=words("cli.help.iterations_each"))]
Timeout = Annotated[float | None, Option(help=words("cli.help.timeout"))]
StartTimeout = Annotated[float | None, Option(help=words("cli.help.start_timeout"))]
Jobs = Annotated[int | None, Option(min=1, max=1024, help=words("cli.help.jobs"))]
Scheduler = Annotated[str | None, Option(help=words("cli.help.scheduler"))]


def numbers(typed: str | None, kind: Callable[[str], T], flag: str) -> list[T] | None:
    """A flag's numbers, which have commas between them."""
    try:
        return None if typed is None else [kind(word) for word in plain(typed).split(",")]
    except ValueError:
        code = "cli.usage.not_integer" if kind is int else "cli.usage.not_number"
        raise Refusal(code, name=f"'{flag}'") from None


def entrants_of(
    names: list[str],
    seconds: str | None,
    iterations: str | None,
    timeout: float | None,
    start_timeout: float | None,
) -> list["Entrant"]:
    """Users' code is never loaded in this process, whose output and exit it could spoil."""
    # Here, so that other commands start without these.
    from jungletable.arena.entrants import all_checked
    from jungletable.arena.lineup import lineup
    from jungletable.arena.parallel import play_games

    exit_on_signals()
    budgets = numbers(seconds, float, "--seconds"), numbers(iterations, int, "--iterations")
    entrants = lineup(names, *budgets, timeout, start_timeout)
    (checked,) = play_games(all_checked, [entrants], 1, apart=has_own_bot(entrants))
    return checked


def has_own_bot(entrants: list["Entrant"]) -> bool:
    return not all(entrant.is_built_in for entrant in entrants)


def played(
    play: Callable[[A], T],
    game_at: Callable[[int], A],
    count: int,
    jobs: int | None,
    scheduler: str | None,
    entrants: list["Entrant"],
) -> Generator[T, None, None]:
    from rich.progress import track

    from jungletable.arena.parallel import play_games
    from jungletable.support.cpus import cores

    warn_if_uncompiled()
    progress, games = console(stderr=True), map(game_at, range(count))
    jobs, apart = min(count, jobs or cores()), has_own_bot(entrants)
    with closing(play_games(play, games, jobs, scheduler, apart=apart)) as outcomes:
        quiet = not progress.is_terminal
        yield from track(outcomes, "", count, console=progress, transient=True, disable=quiet)
