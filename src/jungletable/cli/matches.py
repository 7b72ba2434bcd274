"""What `arena` and `tournament` share: their flags, and playing with a progress bar."""

from collections.abc import Callable, Generator
from contextlib import closing
from typing import TYPE_CHECKING, Annotated, TypeVar

from typer import Argument, Option

from jungletable.bots.levels import read_budget
from jungletable.cli.terminal import console, warn_if_uncompiled, words

if TYPE_CHECKING:
    from jungletable.arena.entrants import Entrant

A = TypeVar("A")
T = TypeVar("T")
_USUAL_SECONDS = 0.1

GameName = Annotated[str, Argument(help=words("cli.help.game"))]
Seed = Annotated[int, Option(help=words("cli.help.seed"))]
Seconds = Annotated[float | None, Option(help=words("cli.help.seconds"))]
Iterations = Annotated[int | None, Option(help=words("cli.help.iterations"))]
Jobs = Annotated[int | None, Option(min=1, max=1024, help=words("cli.help.jobs"))]
Scheduler = Annotated[str | None, Option(help=words("cli.help.scheduler"))]


def entrants_of(names: list[str], seconds: float | None, iterations: int | None) -> list["Entrant"]:
    from jungletable.arena.entrants import Entrant  # here, so that other commands start without it

    budget = read_budget(_USUAL_SECONDS if seconds is iterations is None else seconds, iterations)
    return [Entrant(name, budget).checked() for name in names]


def played(
    play: Callable[[A], T],
    game_at: Callable[[int], A],
    count: int,
    jobs: int | None,
    scheduler: str | None,
) -> Generator[T, None, None]:
    from rich.progress import track

    from jungletable.arena.running import play_games
    from jungletable.core.cores import cores

    warn_if_uncompiled()
    progress, games = console(stderr=True), map(game_at, range(count))
    with closing(play_games(play, games, min(count, jobs or cores()), scheduler)) as outcomes:
        quiet = not progress.is_terminal
        yield from track(outcomes, "", count, console=progress, transient=True, disable=quiet)
