"""The environments and the search beside their peers on one core, and the arena on two."""

import random
import time
from collections.abc import Callable
from functools import partial
from statistics import median
from typing import Any

import numpy as np
import pettingzoo
import pyspiel

import jungletable as jt
from jungletable.arena.entrants import Entrant
from jungletable.arena.match import Match
from jungletable.arena.parallel import play_games
from jungletable.bots.budget import Budget
from jungletable.cli.commands.bench import per_second, workloads
from jungletable.envs.batch import Batch
from jungletable.envs.pettingzoo import env

GAMES = ("cacao", "papua")
BATCH = 2048
SIMULATIONS = 200  # for each move of the peer's search


def middle(work: Callable[[int], int]) -> float:
    return median(per_second(work, 0.5) for _ in range(3))


def aec_steps(game: Any, games: int) -> int:
    choose, steps = random.Random(1).choice, 0
    for seed in range(games):
        game.reset(seed=seed)
        for _ in game.agent_iter():
            seen, _, ended, cut_short, _ = game.last()
            is_over = ended or cut_short
            game.step(None if is_over else choose(seen["action_mask"].nonzero()[0]))
            steps += not is_over
    return steps


def batch_rate(game: str) -> float:
    """The actions are random ones, picked in a first run so that picking them is not timed."""
    batch, rng = Batch(game, size=BATCH, reuse=True), np.random.default_rng(1)
    step, script = batch.reset(1), []
    for _ in range(150):
        rows, actions = step.masks.nonzero()
        counts = np.bincount(rows)
        script.append(actions[counts.cumsum() - 1 - rng.integers(counts)])
        step = batch.step(script[-1])

    def replay() -> float:
        batch.reset(1)
        started = time.perf_counter()
        for actions in script:
            batch.step(actions)
        return BATCH * len(script) / (time.perf_counter() - started)

    return median(replay() for _ in range(3))


def maedn_simulations(moves: int) -> int:
    game, rng = pyspiel.load_game("maedn", {"players": 4}), random.Random(1)
    rollouts, state = pyspiel.RandomRolloutEvaluator(1, 1), game.new_initial_state()
    for _ in range(200):
        state.apply_action(rng.choice(state.legal_actions()))
    while state.is_chance_node() or len(state.legal_actions()) < 2:
        state.apply_action(rng.choice(state.legal_actions()))
    bot = pyspiel.MCTSBot(game, rollouts, 1.4, SIMULATIONS, 1000, False, 1, False)
    return sum(bot.mcts_search(state).explore_count for _ in range(moves))


def arena_seconds(jobs: int) -> float:
    match = Match("cacao", (Entrant("expert", Budget(iterations=100)),) * 2, 1)
    started = time.perf_counter()
    list(play_games(match.play, range(160), jobs))
    return time.perf_counter() - started


def main() -> None:
    def report(work: str, rate: float, peer: float) -> None:
        print(f"{work}: {rate:,.0f} a second, {rate / peer:.1f} times the peer's {peer:,.0f}")

    peer = middle(partial(aec_steps, pettingzoo.make("aec", "classic/connect_four_v3")))
    for game in GAMES:
        report(f"{game} PettingZoo steps", middle(partial(aec_steps, env(game))), peer)
        report(f"{game} batch steps", batch_rate(game), peer)
    peer = middle(maedn_simulations)
    for game in GAMES:
        *_, search = workloads(jt.new_game(game)).values()
        report(f"{game} simulations", middle(search), peer)
    print(f"the arena on two cores: {arena_seconds(1) / arena_seconds(2):.2f} times one")


if __name__ == "__main__":
    main()
