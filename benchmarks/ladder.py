"""Measures the ladder of rivals: its steps, the rivals' tastes, and how soon a level settles.

Run from the repository's root: python -m benchmarks.ladder [steps] [order] [tastes] [level]
"""

import random
import sys
from collections import Counter
from itertools import pairwise
from statistics import fmean
from typing import cast

import jungletable as jt
from benchmarks.matches import SEED, Trial
from jungletable.bots.registry import ai_of
from jungletable.bots.skill import skill_of
from jungletable.club.history.level import levels_after
from jungletable.core.internals import kernel_of
from jungletable.games.papua.explain.groups import groups
from jungletable.games.papua.rules.kernel import PapuaKernel

CACAO, PAPUA = jt.RIVALS["cacao"], jt.RIVALS["papua"]
# With their iterations. None is built from the dial.
PLAYERS = {"greedy": 1, "baseline": 1, "examples.tutorial_bots:Planner": 1}
RUNS, SETTLING, POOL = 1000, 8, 80


def show(trial: Trial) -> None:
    found = trial.result()
    luckless = f"{found['without_luck']:.1%} ± {found['without_luck_error']:.1%}"
    print(f"{trial}: wins {found['win_rate']:.1%}, without luck {luckless}", flush=True)


def steps() -> None:
    for below, above in pairwise(CACAO):
        show(Trial("cacao", 2, above, below, 400))
    for below, above in pairwise(PAPUA):
        show(Trial("papua", 4, above, below, 1000))


def order() -> None:
    for players, is_mixed in ((4, False), (2, True)):
        for below, above in pairwise(CACAO):
            games = 80 if above in CACAO[-2:] else 240
            show(Trial("cacao", players, above, below, games, random_tables=is_mixed))


def tastes() -> None:
    """What each rival does in a game against the rung `normal`."""
    for game, players, games in (("cacao", 2, 60), ("papua", 4, 400)):
        for name in jt.RIVALS[game][:-1]:
            bots = [name, *["normal"] * (players - 1)]
            found = Counter[str]()
            for record in jt.match(game, bots, games=games, seed=SEED, keep_records=True).records:
                found.update(_doings(record, record.seats.index(name)))
            print(name, ", ".join(f"{key} {n / games:.1f}" for key, n in sorted(found.items())))


def _doings(record: jt.Record, seat: int) -> Counter[str]:
    state, found = record.start(), Counter[str]()
    for move in record.moves:
        is_own, is_choice = state.to_move == seat, len(state.legal_moves()) > 1
        for event in state.events(move):
            if event["type"] in ("water", "temple", "sell") and event["seat"] == seat:
                found[f"workers at {event['type']}"] += event["workers"]
            if is_own and event.get("seat", seat) != seat and "workers" in event:
                found["rivals' workers set to work"] += event["workers"]
            if is_own and is_choice and event["type"] == "hit" and event["seat"] != seat:
                found["chosen hits"] += 1
        if is_own and move.startswith("place"):
            found["cacao held, summed over turns"] += state.position()["seats"][seat]["cacao"]
        if is_own and is_choice and record.game == "papua":
            (after := state.copy()).play(move)
            found["company gained"] += _in_groups(after, seat) - _in_groups(state, seat)
        state.play(move)
    return found


def _in_groups(state: jt.State, seat: int) -> int:
    own = state.position()["pieces"][seat]
    return sum(
        space in group for space in own for group in groups(cast(PapuaKernel, kernel_of(state)))
    )


def level() -> None:
    """A simulated player starts on the lowest rung, and meets the rival that the page would pick.

    Its games against each rival are played once and drawn from. The truth is the rung at which its
    win rate crosses one half.
    """
    rung, rng = ai_of(kernel_of(jt.new_game("cacao"))).rung, random.Random(SEED)
    for player, iterations in PLAYERS.items():
        played: list[list[tuple[float, float]]] = []  # the performance and the share of the win
        for number, rival in enumerate(CACAO[:-1]):
            bots = [player, rival]
            match = jt.match(
                "cacao", bots, games=POOL, seed=SEED, iterations=iterations, keep_records=True
            )
            played.append([_judged(one, rival, number, rung) for one in match.records])
        rates = [fmean(win for _, win in games) for games in played]
        truth = sum(rates) - 0.5  # a falling curve crosses one half after its area
        near, wins = 0, list[float]()
        for _ in range(RUNS):
            found, performances = 0.0, list[float]()
            for _ in range(SETTLING):
                performances.append(rng.choice(played[min(round(found), len(played) - 1)])[0])
                *_, found = levels_after("cacao", performances)
            near += abs(found - truth) <= 1
            wins.append(rates[min(round(found), len(played) - 1)])
        settled = f"within one rung in {near / RUNS:.0%} of runs, and then wins {fmean(wins):.0%}"
        print(f"{player}: rung {truth + 1:.1f}; {settled}", flush=True)


def _judged(record: jt.Record, rival: str, number: int, rung: float) -> tuple[float, float]:
    seat, winners = 1 - record.seats.index(rival), record.winners or []
    performance = number + skill_of(record.start(), record.moves, seat) / rung
    return performance, (seat in winners) / len(winners)


if __name__ == "__main__":
    for part in (steps, order, tastes, level):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
