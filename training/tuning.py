"""Tunes a game's rating by play: an evolution strategy on duels between two nudged copies."""

import json
from pathlib import Path

import numpy as np

import jungletable as jt
from jungletable.bots.nn.weights import flatten, read_named
from jungletable.bots.registry import ai_of
from jungletable.bots.selfplay.games import SelfPlay
from jungletable.core.internals import game_of, kernel_of
from training.plan import Tuning

_FIRST_GUESS = Path(__file__).parent / "first_guess"
_NUDGES = 64  # for each step


def tune(plan: Tuning, seed: int, scale: float) -> dict[str, list[float]]:
    starts = [jt.new_game(plan.game, players, **options) for players, options in plan.tables]
    ai = ai_of(game_of(starts[0]))
    weights, nudge = (
        np.array(flatten(read_named(_FIRST_GUESS / f"{plan.game}-{name}.json"), ai.layout))
        for name in ("weights", "nudges")
    )
    rng = np.random.default_rng(seed)
    tables = [
        (
            SelfPlay(kernel_of(start), seed),
            [ai.rating_guide(kernel_of(start), []) for _ in range(2)],
            start.players,
        )
        for start in starts
    ]
    steps = max(1, round(plan.steps * scale))
    momentum, size = np.zeros_like(weights), 0.0
    for step in range(steps):
        slope = np.zeros_like(weights)
        for index in range(_NUDGES):
            play, guides, players = tables[index % len(tables)]
            direction = rng.choice([-1.0, 1.0], len(weights))
            for guide, sign in zip(guides, (1, -1), strict=True):
                guide.weights = [*(weights + sign * nudge * direction), *[0.0] * 64][:64]
            seats = sum(1 << int(seat) for seat in rng.permutation(players)[: players // 2])
            slope += direction * play.duel(guides[0], guides[1], seats, plan.pairs)
        size += (float(np.mean(slope**2)) - size) / min(step + 1, 20)
        momentum = 0.7 * momentum + 0.3 * slope / (np.sqrt(size) + 1e-12)
        weights += plan.rate * (1 - step / steps) * nudge * momentum
    parts = np.split(weights.round(4), np.cumsum(list(ai.layout.values()))[:-1])
    return {name: part.tolist() for name, part in zip(ai.layout, parts, strict=True)}


def save(named: dict[str, list[float]], path: Path) -> None:
    lines = (f"  {json.dumps(name)}: {json.dumps(values)}" for name, values in named.items())
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n")
