"""What `arena` and `tournament` share: their flags, and playing with a progress bar."""

from collections.abc import Callable, Generator
from contextlib import closing
from typing import TYPE_CHECKING, Annotated, TypeVar

from typer import Argument, Option

from jungletable.bots.levels import read_budget
from jungletable.bots.search.sequential_halving import Budget
from jungletable.cli.output.terminal import console, warn_if_uncompiled, words
from jungletable.cli.signals import exit_on_signals

if TYPE_CHECKING:
    from jungletable.arena.entrants import Entrant

A = TypeVar("A")
T = TypeVar("T")
_USUAL_SECONDS = 0.1

GameName = Annotated[str, Argument(help=words("cli.help.game"))]
Seed = Annotated[int, Option(help=words("cli.help.seed"))]
Seconds = Annotated[float | None, Option(help=words("cli.help.seconds"))]
Iterations = Annotated[int | None, Option(help=words("cli.help.iterations"))]
Timeout = Annotated[float | None, Option(help=words("cli.help.timeout"))]
Jobs = Annotated[int | None, Option(min=1, max=1024, help=words("cli.help.jobs"))]
Scheduler = Annotated[str | None, Option(help=words("cli.help.scheduler"))]


def budget_of(seconds: float | None, iterations: int | None) -> Budget:
    return read_budget(_USUAL_SECONDS if seconds is iterations is None else seconds, iterations)


def entrants_of(
    names: list[str], seconds: float | None, iterations: int | None, timeout: float | None
) -> list["Entrant"]:
    """Users' code is never loaded in this process, whose output and exit it could spoil."""
    # Here, so that other commands start without these.
    from jungletable.arena.entrants import Entrant, all_checked, read_timeout
    from jungletable.arena.parallel import play_games

    exit_on_signals()
    budget, timeout = budget_of(seconds, iterations), read_timeout(timeout)
    entrants = [Entrant(name, budget, timeout=timeout) for name in names]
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
