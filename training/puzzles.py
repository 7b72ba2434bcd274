"""Mines puzzles from self-play, into the package: `python -m training.puzzles cacao`."""

import argparse
import hashlib
import json
import random
from collections.abc import Iterator
from itertools import count

import jungletable as jt
from jungletable.bots.registry import ai_of
from jungletable.bots.search.sequential_halving import Budget
from jungletable.core.chance_streams import ChanceStreams
from jungletable.core.internals import game_of, kernel_of
from jungletable.study.compare import Estimate, compare
from jungletable.study.verdicts import Loss, loss_of
from jungletable.support.fields import Json

PUZZLES = 51
_SHORT = Budget(iterations=200)
_LONG = Budget(iterations=8000)
_MIN_GAP = {"cacao": 0.12, "papua": 0.05}  # of win chance, to the next best move
_MIN_MOVES = 3
_MAX_FROM_A_GAME = 2
_SOLVERS = [(level, seed) for level in ("easy", "normal", "hard") for seed in range(4)]
_OBVIOUS = 9  # how many puzzles every solver may solve; some solver must miss each of the rest


def choices(game: str, number: int) -> Iterator[jt.State]:
    """Yields the start of each turn of a game in which the network plays every seat."""
    state, streams = jt.new_game(game), ChanceStreams(number)
    policy = (
        (ai := ai_of(kernel_of(state)))
        .heuristic_agent(kernel_of(state), ai.heuristic_weights())
        .policy
    )
    while state.to_move is not None:
        if state.to_move == jt.CHANCE:
            kernel_of(state).play(streams.chance_move(kernel_of(state)))
            continue
        if len(state.legal_moves()) >= _MIN_MOVES and "phase" not in state.position():
            yield state.copy()
        kernel_of(state).play(policy.pick(kernel_of(state)))


def lead(estimates: list[Estimate]) -> Loss:
    """Returns the lead of the best move over the second best."""
    return min(
        (loss_of(other, estimates[0]) for other in estimates[1:]), key=lambda loss: loss.size
    )


def puzzle(state: jt.State, wants_obvious: bool) -> Json | None:
    view, least = state.view(state.to_move), _MIN_GAP[state.game]
    quick = compare(view, _SHORT, finalists=2)
    if lead(quick).size < least or quick[0].chance(quick[0].seat) > 0.97:
        return None
    best = game_of(state).move(quick[0].move)
    misses = sum(jt.new_bot(level, seed).choose(view) != best for level, seed in _SOLVERS)
    if not misses and not wants_obvious:
        return None
    estimates = compare(view, _LONG, finalists=4, seed=2, thorough=True)
    gap, chance = lead(estimates), estimates[0].chance(estimates[0].seat)
    if estimates[0].move != quick[0].move or gap.size - 2 * gap.error < least:
        return None
    position = state.position()
    return {
        "id": hashlib.sha256(json.dumps(position).encode()).hexdigest()[:8],
        "misses": misses,
        "best": best,
        "chance": round(chance, 3),
        "second": round(chance - gap.size, 3),
        "position": position,
    }


def mine(game: str, seed: int) -> list[Json]:
    """Returns puzzles, easiest first: by how many weak bots miss the move, then by its lead."""
    found: list[Json] = []
    for number in count(seed * 1_000_000):
        states, before = list(choices(game, number)), len(found)
        random.Random(number).shuffle(states)
        for state in states:
            if len(found) == min(PUZZLES, before + _MAX_FROM_A_GAME):
                break
            if one := puzzle(state, sum(not old["misses"] for old in found) < _OBVIOUS):
                found.append(one)
                print(f"{len(found)} of {PUZZLES}", flush=True)
        if len(found) == PUZZLES:
            break
    found.sort(key=lambda one: (one["misses"], one["second"] - one["chance"]))
    return [{"grade": 1 + 3 * place // PUZZLES} | one for place, one in enumerate(found)]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.puzzles", description=__doc__)
    parser.add_argument("game", choices=list(_MIN_GAP))
    parser.add_argument("--seed", type=int, default=7)
    asked = parser.parse_args()
    lines = (json.dumps(one, separators=(",", ":")) for one in mine(asked.game, asked.seed))
    target = game_of(jt.new_game(asked.game)).teaching / "puzzles.json"
    target.write_text("[\n" + ",\n".join(lines) + "\n]\n", "utf-8")


if __name__ == "__main__":
    main()
