"""The bots of docs/bot-authors/tutorial.md, for two-player Cacao.

jungletable arena cacao tutorial_bots:Searcher hard
python tutorial_bots.py prints tutorial_weights.json afresh.
"""

import json
import random
from collections import defaultdict
from pathlib import Path

import numpy as np

import jungletable as jt

WEIGHTS: dict[str, float] = json.loads(
    Path(__file__).with_name("tutorial_weights.json").read_text()
)


def lead(state: jt.State, seat: int) -> float:
    return state.scores[seat] - state.scores[1 - seat]


class Planner:
    def __init__(self, seed: int) -> None:
        self.rng = random.Random(seed)
        self.plan: list[jt.Move] = []

    def choose(self, view: jt.View) -> jt.Move:
        if not self.plan:
            turns = list(view.sample(0).turns())
            self.plan = list(self.best(turns, view.seat or 0).moves)
        return self.plan.pop(0)

    def best(self, turns: list[jt.Turn], seat: int) -> jt.Turn:
        return max(turns, key=lambda turn: lead(turn.state, seat))


class Guesser(Planner):
    def best(self, turns: list[jt.Turn], seat: int) -> jt.Turn:
        def worth(turn: jt.Turn) -> float:
            stores: list[int] = [one["cacao"] for one in turn.state.position()["seats"]]
            return lead(turn.state, seat) + 1.5 * (stores[seat] - stores[1 - seat])

        return max(turns, key=worth)


def play_on(state: jt.State, turns: int, seed: int, level: str = "normal") -> jt.State:
    """Lets a quick bot finish this turn, and play so many more."""
    bot = jt.new_bot(level, seed, iterations=1)
    luck = {kind: random.Random(f"{kind} {seed}") for kind in ("draw", "reveal")}
    while (seat := state.to_move) is not None:
        kind = state.legal_moves()[0].fields["type"]
        if kind in ("place", "overbuild") and (turns := turns - 1) < 0:
            break
        if seat == jt.CHANCE:
            state.play_chance(luck[kind])
        else:
            state.play(bot.choose(state.view(seat)))
    return state


def stock_features(state: jt.State, seat: int) -> dict[str, float]:
    """What one seat has. Most things are worth less as its tiles run out."""
    own = state.position()["seats"][seat]
    left = len(own["hand"]) + len(own["deck"])
    found: dict[str, float] = defaultdict(float, {"score": state.scores[seat], "tiles left": left})
    for name, amount in (("score", state.scores[seat]), ("gold", own["gold"]), ("sun", own["sun"])):
        found[f"early {name}"] = amount * left / 11
    for name, turns_needed in (("cacao", 4), ("water", 8), ("sun", 1)):
        found[f"{name} {own[name]}"] = min(1, left / turns_needed)
    for shape in own["hand"] + own["deck"]:
        found[f"unplayed {shape}"] += min(1, left / 5)
    return found


def around(square: str) -> list[str]:
    x, y = map(int, square.split(","))
    return [f"{x},{y - 1}", f"{x + 1},{y}", f"{x},{y + 1}", f"{x - 1},{y}"]


def worker_features(state: jt.State) -> dict[str, float]:
    """Workers who wait for a jungle tile, or stand at a temple that may yet be contested."""
    position = state.position()
    found: dict[str, float] = defaultdict(float)
    to_come = min(1, (len(position["pile"]) + len(position["display"])) / 8)
    for square, tile in position["workers"].items():
        sign = 1 if tile["seat"] == state.to_move else -1
        for workers, faced in zip(tile["edges"], around(square), strict=True):
            if workers != "0" and faced not in position["jungle"]:
                found[f"waiting {workers} {sign}"] += to_come
            elif workers != "0" and position["jungle"][faced] == "temple":
                found[f"temple {workers}"] += sign * to_come
    return found


def offer_features(state: jt.State) -> dict[str, float]:
    """What the mover can reach: the jungle beside each free square, and the display."""
    position, offers = state.position(), defaultdict(list)
    for square, tile in position["jungle"].items():
        for beside in set(around(square)) - set(position["workers"]):
            offers[beside].append(tile)
    found = {f"free {tile}": 1.0 for tiles in offers.values() for tile in tiles}
    found |= {
        f"free with more {tile}": 1 for tiles in offers.values() if tiles[1:] for tile in tiles
    }
    return found | {
        f"display {tile}": position["display"].count(tile) for tile in position["display"]
    }


def features(state: jt.State) -> dict[str, float]:
    """Numbers that describe the start of a turn, for the seat that is to move."""
    mover = state.to_move or 0
    own, other = stock_features(state, mover), stock_features(state, 1 - mover)
    stocks = {name: own[name] - other[name] for name in sorted({*own, *other})}
    return {"mover": 1, **stocks, **worker_features(state), **offer_features(state)}


def fit(games: int) -> dict[str, float]:
    """Learns from the games of `normal` what each feature adds to the final lead, by TD(0.6)."""
    seen, leads = [], []
    for seed in range(games):
        state = play_on(jt.new_game("cacao"), 0, seed)
        for turn in range(1, 23):
            seen.append(features(state))
            play_on(state, 1, seed * 100 + turn)
        leads.append(lead(state, 0))
    names = sorted({name for found in seen for name in found})
    rows = np.array([[found.get(name, 0) for name in names] for found in seen])
    rows[1::2] *= -1  # so that every row speaks for seat 0
    targets = np.outer(leads, np.ones(22))
    for _ in range(8):
        weights = np.linalg.solve(rows.T @ rows + 10 * np.eye(len(names)), rows.T @ targets.ravel())
        values = (rows @ weights).reshape(games, 22)
        for turn in reversed(range(21)):
            targets[:, turn] = 0.4 * values[:, turn + 1] + 0.6 * targets[:, turn + 1]
    return dict(zip(names, weights.round(2).tolist(), strict=True))


def rollout(turn: jt.Turn, seat: int, turns: int, seed: int) -> float:
    """The lead that the seat can expect, judged so many turns after this one."""
    state = play_on(turn.state.view(seat).sample(seed), turns, seed, "baseline")
    if state.to_move is None:
        return lead(state, seat)
    value = sum(WEIGHTS.get(name, 0) * amount for name, amount in features(state).items())
    return value if state.to_move == seat else -value


class Learner(Planner):
    def best(self, turns: list[jt.Turn], seat: int) -> jt.Turn:
        return max(turns, key=lambda turn: rollout(turn, seat, 0, 0))


class Searcher(Planner):
    def __init__(self, seed: int, iterations: int = 300) -> None:
        super().__init__(seed)
        self.each_round = iterations // 3

    def best(self, turns: list[jt.Turn], seat: int) -> jt.Turn:
        # The first impression counts as ten rollouts.
        totals = {turn.moves: 10 * rollout(turn, seat, 0, 0) for turn in turns}
        for width in (12, 5, 2):
            turns = sorted(turns, key=lambda turn: -totals[turn.moves])[:width]
            for _ in range(self.each_round // width):
                seed = self.rng.getrandbits(32)  # the same luck for every candidate
                for turn in turns:
                    totals[turn.moves] += rollout(turn, seat, 6, seed)
        return max(turns, key=lambda turn: totals[turn.moves])


if __name__ == "__main__":
    print(json.dumps(fit(3000), indent=1))
