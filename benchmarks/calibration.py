"""Compares the win chances that hints show with the results of games that follow the hints."""

import random
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean

import jungletable as jt
from benchmarks.matches import SEED
from jungletable.arena.statistics import Mean
from jungletable.bots.budget import Budget
from jungletable.core.internals import game_of
from jungletable.study.compare import compare

GAMES = 2000
ITERATIONS = 128
FULL_BIN = 200  # chances; a smaller bin is mostly noise


def forecasts(game: str, number: int) -> list[tuple[float, float]]:
    """Returns each seat's predicted win chance at each choice, with its actual share of the win."""
    rng, state = random.Random(SEED + number), jt.new_game(game)
    said = []
    while (seat := state.to_move) is not None:
        if seat == jt.CHANCE:
            state.play_chance(rng)
            continue
        if len(moves := state.legal_moves()) == 1:
            state.play(moves[0])
            continue
        best = compare(state.view(seat), Budget(iterations=ITERATIONS), seed=rng.getrandbits(32))[0]
        said += [(best.chance(other), other) for other in range(state.players)]
        state.play(game_of(state).move(best.move))
    winners = state.winners or []
    return [(chance, (seat in winners) / len(winners)) for chance, seat in said]


def main() -> None:
    for game in ("cacao", "papua"):
        bins = [(Mean(), Mean()) for _ in range(10)]
        with ProcessPoolExecutor() as pool:
            for pairs in pool.map(partial(forecasts, game), range(GAMES), chunksize=10):
                for chance, won in pairs:
                    said, happened = bins[min(int(chance * 10), 9)]
                    said.add(chance)
                    happened.add(won)
        full = [(said, happened) for said, happened in bins if said.count >= FULL_BIN]
        gaps = [100 * abs(said.value - happened.value) for said, happened in full]
        counts = [said.count for said, _ in full]
        errors = f"{fmean(gaps, counts):.1f} by chance, {fmean(gaps):.1f} by bin"
        print(f"{game}: {sum(counts)} chances; mean error {errors}; worst bin {max(gaps):.1f}")


if __name__ == "__main__":
    main()
