"""How well the ratings rank 50 players of known strength, after 30 games each."""

from collections.abc import Callable
from functools import partial
from random import Random
from statistics import correlation, mean

import jungletable as jt
from jungletable.club.ratings import Skill, rate

PLAYERS, GAMES = 50, 30
Play = Callable[[list[float], Random], list[int]]  # from the seats' strengths to their places


def by_elo(spread: float, strengths: list[float], rng: Random) -> list[int]:
    first, second = strengths
    chance = 1 / (1 + 10 ** ((second - first) * spread / 400))
    return [1, 2] if rng.random() < chance else [2, 1]


def by_cacao(strengths: list[float], rng: Random) -> list[int]:
    """A strength is the share of moves that `greedy` makes. The others are random."""
    state, bot = jt.new_game("cacao", 2), jt.new_bot("greedy", seed=rng.getrandbits(32))
    while (seat := state.to_move) is not None:
        if seat == jt.CHANCE:
            odds = state.chances()
            state.play(rng.choices(list(odds), list(odds.values()))[0])
        elif rng.random() < strengths[seat]:
            state.play(bot.choose(state.view(seat)))
        else:
            state.play(rng.choice(state.legal_moves()))
    return [1 if seat in (state.winners or ()) else 2 for seat in range(2)]


def ranks(values: list[float]) -> list[float]:
    order = sorted(values)
    return [order.index(value) + order.count(value) / 2 for value in values]


def season(strengths: list[float], play: Play, rng: Random) -> float:
    """Pairs the players at random in each round, and gives Spearman's rank correlation."""
    skills = [Skill()] * PLAYERS
    for _ in range(GAMES):
        order = rng.sample(range(PLAYERS), PLAYERS)
        for a, b in zip(order[::2], order[1::2], strict=True):
            places = play([strengths[a], strengths[b]], rng)
            skills[a], skills[b] = rate([skills[a], skills[b]], places)
    return correlation(ranks(strengths), ranks([skill.rating for skill in skills]))


def report(name: str, seasons: int, draw: Callable[[Random], float], play: Play) -> None:
    found = [
        season([draw(rng) for _ in range(PLAYERS)], play, rng)
        for rng in map(Random, range(seasons))
    ]
    good = sum(value >= 0.9 for value in found)
    print(f"{name}: {mean(found):.3f}, at least {min(found):.3f}; 0.9 in {good} of {seasons}")


def main() -> None:
    report("Cacao", 20, Random.random, by_cacao)
    for spread in (100, 200, 300):
        report(f"Elo, deviation {spread}", 100, Random.gauss, partial(by_elo, spread))


if __name__ == "__main__":
    main()
