"""Tunes a game's heuristic by an evolution strategy, on duels between perturbed copies."""

import json
from pathlib import Path

import numpy as np

import jungletable as jt
from jungletable.bots.registry import ai_of
from jungletable.bots.selfplay.games import SelfPlay
from jungletable.bots.weight_groups import read_weights
from jungletable.core.internals import kernel_of
from training.plan import Tuning

_FIRST_GUESS = Path(__file__).parent / "first_guess"
_PERTURBATIONS = 64  # for each step


def tune(plan: Tuning, seed: int, scale: float) -> dict[str, list[float]]:
    starts = [jt.new_game(plan.game, players, **options) for players, options in plan.tables]
    ai = ai_of(kernel_of(starts[0]))
    weights, perturbation = (
        np.array(read_weights(_FIRST_GUESS / f"{plan.name}-{name}.json", ai.layout))
        for name in ("weights", "perturbations")
    )
    rng = np.random.default_rng(seed)
    tables = [(SelfPlay(kernel_of(start), seed), kernel_of(start)) for start in starts]
    steps = max(1, round(plan.steps * scale))
    momentum, mean_square = np.zeros_like(weights), 0.0
    for step in range(steps):
        gradient = np.zeros_like(weights)
        for index in range(_PERTURBATIONS):
            play, setup = tables[index % len(tables)]
            direction = rng.choice([-1.0, 1.0], len(weights))
            plus = ai.heuristic_agent(setup, list(weights + perturbation * direction))
            minus = ai.heuristic_agent(setup, list(weights - perturbation * direction))
            players = setup.players
            seats = sum(1 << int(seat) for seat in rng.permutation(players)[: players // 2])
            gradient += direction * play.duel(plus, minus, seats, plan.pairs)
        mean_square += (float(np.mean(gradient**2)) - mean_square) / min(step + 1, 20)
        momentum = 0.7 * momentum + 0.3 * gradient / (np.sqrt(mean_square) + 1e-12)
        weights += plan.rate * (1 - step / steps) * perturbation * momentum
    parts = np.split(weights.round(4), np.cumsum(list(ai.layout.values()))[:-1])
    return {name: part.tolist() for name, part in zip(ai.layout, parts, strict=True)}


def save(named: dict[str, list[float]], path: Path) -> None:
    lines = (f"  {json.dumps(name)}: {json.dumps(values)}" for name, values in named.items())
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n")
