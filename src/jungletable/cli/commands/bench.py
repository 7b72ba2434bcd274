"""`jungletable bench`: measures the speed of the engines and the search."""

import random
import time
from collections.abc import Callable
from typing import Annotated

from typer import Argument, Option

from jungletable.bots.registry import ai_of
from jungletable.cli.options import GameOptions, parse_pairs, typed_game
from jungletable.cli.output.terminal import warn_if_uncompiled, words
from jungletable.core.internals import kernel_of
from jungletable.core.move import CHANCE
from jungletable.core.state import State
from jungletable.core.view import View
from jungletable.games import GAMES


def bench(
    game: Annotated[str | None, Argument(help=words("cli.help.bench_game"))] = None,
    seconds: Annotated[
        float, Option(min=0.01, max=600, help=words("cli.help.bench_seconds"))
    ] = 0.5,
    players: Annotated[int | None, Option(help=words("cli.help.bench_players"))] = None,
    option: GameOptions = None,
) -> None:
    given = parse_pairs(option).keys()
    fitting = [name for name, one in GAMES.items() if given <= {*one.defaults, *one.optional}]
    starts = [typed_game(name, players, option) for name in ([game] if game else fitting or GAMES)]
    warn_if_uncompiled()
    for start in starts:
        print(words("cli.bench.game", game=words(f"{start.game}.name"), players=start.players))
        for label, work in workloads(start).items():
            print(f"{per_second(work, seconds):>14,.0f}  {words(f'cli.bench.{label}')}")


def workloads(start: State) -> dict[str, Callable[[int], int]]:
    """Returns the workloads. Each takes a size and returns how many operations it ran."""
    kernel = kernel_of(_open_position(start))
    tree = ai_of(kernel).tree(kernel, 1)

    def playouts(size: int) -> int:
        start.playouts(size, seed=1)
        return size

    def simulations(size: int) -> int:
        """Starts again if the tree is solved or full."""
        done = 0
        while done < size:
            tree.start(kernel)
            tree.run(size - done)
            done += tree.iterations
        return done

    return {
        "playouts": playouts,
        "moves": lambda size: _play_from_python(start, size),
        "simulations": simulations,
    }


def per_second(work: Callable[[int], int], seconds: float) -> float:
    size = 1
    while True:
        started = time.perf_counter()
        done = work(size)
        if (taken := time.perf_counter() - started) >= seconds / 2:
            return done / taken
        size *= 2


def _play_from_python(start: State, games: int) -> int:
    choose, played = random.Random(1).choice, 0
    for _ in range(games):
        state = start.copy()
        while moves := state.legal_moves():
            state.play(choose(moves))
            played += 1
    return played


def _open_position(start: State) -> View:
    """Returns a mid-game position that has at least four legal moves."""
    rng, state, played = random.Random(1), start.copy(), 0
    while played < 40 or state.to_move == CHANCE or len(state.legal_moves()) < 4:
        state.play(rng.choice(state.legal_moves()))
        played += 1
    return state.view(state.to_move)
