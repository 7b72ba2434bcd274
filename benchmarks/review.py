"""The trials of hints and reviews.

`python -m benchmarks.review [TRIAL] [GAME] [COUNT]`, where TRIAL is one of `TRIALS`. Except for
`speed`, searches are counted, not timed, so a busy machine gives the same figures.
"""

import random
import sys
import time
from collections.abc import Iterator, Sequence
from itertools import count, islice, pairwise
from statistics import fmean, stdev

import httpx2

import jungletable as jt
from benchmarks.matches import SEED
from jungletable.bots.budget import Budget
from jungletable.core.internals import game_of, kernel_of
from jungletable.study import hints
from jungletable.study.compare import compare, estimate_of
from jungletable.study.review import BRIEF_TURN
from jungletable.study.turns import turns_of
from jungletable.study.verdicts import loss_of
from jungletable.support.fields import Json
from testkit.http_table import Table
from testkit.reasons import untrue
from testkit.serving import serving

LONGER = 10
PLANTED_LOSS = 0.15
LEVELS = ("easy", "normal", "hard", "expert")
SERIOUS = ("mistake", "blunder")


def play(game: str, levels: Sequence[str], seed: int) -> jt.Record:
    rng, state = random.Random(seed), jt.new_game(game)
    bots = [
        jt.new_bot(level, seed, iterations=6000 if level == "expert" else None) for level in levels
    ]
    record = jt.Record(game, state.players)
    while (seat := state.to_move) is not None:
        if seat == jt.CHANCE:
            record.moves.append(state.play_chance(rng))
        else:
            record.moves.append(bots[seat % len(bots)].choose(state.view(seat)))
            state.play(record.moves[-1])
    return record


def choices(game: str) -> Iterator[jt.State]:
    """Half of the starts of turns with a real choice, in games between `normal` bots."""
    for seed in count(SEED):
        record, rng = play(game, ["normal"], seed), random.Random(seed)
        states = record.states()
        yield from (states[turn.index] for turn in turns_of(record) if rng.random() < 0.5)


def verdict(state: jt.State, line: Sequence[str], seed: int) -> str | None:
    """What a review says of a turn."""
    record = jt.Record(state.game, state.players, position=state.position(), moves=[*line])
    turn = jt.review(record, iterations=BRIEF_TURN, seed=seed).decisions[0].turn
    return turn["verdict"] if turn else None


def view_of(state: jt.State) -> jt.View:
    return state.view(state.to_move)


def hinted(game: str, turns: int = 200) -> str:
    reasons = false = serious = 0
    untimed = Budget(iterations=hints.HINT.iterations)
    for seed, state in enumerate(islice(choices(game), turns)):
        plan = hints.hint(view_of(state), untimed, seed=seed)["moves"][0]
        reasons += len(plan["reasons"])
        false += len(untrue(state, plan["line"], plan["reasons"]))
        serious += verdict(state, plan["line"], SEED + seed) in SERIOUS
    return f"{false} of {reasons} reasons untrue; {serious} of {turns} turns a mistake or blunder"


def agreement(game: str, games: int = 10) -> str:
    agreed = list[bool]()
    for seed in range(SEED, SEED + games):
        record = play(game, ["easy", "normal"], seed)
        first, second = (turns_in(record, seed + other) for other in (0, games))
        for pair in zip(first, second, strict=True):
            agreed += [bool(b["verdict"]) for a, b in (pair, pair[::-1]) if a["verdict"] in SERIOUS]
    return f"{sum(agreed)} of {len(agreed)} mistakes and blunders have a verdict with another seed"


def turns_in(record: jt.Record, seed: int) -> list[Json]:
    decisions = jt.review(record, iterations=BRIEF_TURN, seed=seed).decisions
    return [decision.turn for decision in decisions if decision.turn]


def planted(game: str, wanted: int = 100) -> str:
    """A random move is planted where a glance and then a long search find it a blunder."""
    rng, usual = random.Random(SEED), Budget(iterations=BRIEF_TURN)
    found, alarms = list[bool](), list[bool]()
    for seed, state in enumerate(choices(game)):
        view, move = view_of(state), [rng.choice(kernel_of(state).moves())]
        glance = compare(view, usual.times(0.1), played=move, seed=seed)
        if loss_of(estimate_of(glance, move), glance[0]).size < PLANTED_LOSS * 0.8:
            continue
        long = compare(view, usual.times(LONGER), finalists=2, played=move, thorough=True)
        bad, best = estimate_of(long, move), long[0]
        if loss_of(bad, best).size <= PLANTED_LOSS:
            continue
        for results, plan in ((found, bad), (alarms, best)):
            line = [game_of(state).move(code) for code in plan.line]
            results.append(verdict(state, line, seed) is not None)
        if len(found) == wanted:
            break
    return f"{sum(found)} of {wanted} blunders flagged; {sum(alarms)} of as many best turns"


def accuracy(game: str, games: int = 20) -> str:
    """Each level plays against `normal`, and only its own turns are judged."""
    figures = []
    for level in LEVELS:
        found = []
        for seed in range(SEED, SEED + games):
            levels = ["normal"] * jt.new_game(game).players
            levels[seat := seed % len(levels)] = level
            turns = [t for t in turns_of(play(game, levels, seed)) if t.choices[0].seat == seat]
            judged = (turn.decisions(Budget(iterations=BRIEF_TURN), seed, 0)[0] for turn in turns)
            found.append(fmean(one["turn"]["accuracy"] for one in judged if one["turn"]))
        figures.append((fmean(found), stdev(found) / games**0.5))
    rises = all(b - a > 2 * (x**2 + y**2) ** 0.5 for (a, x), (b, y) in pairwise(figures))
    shown = (
        f"{name} {mean:.1f} ± {2 * error:.1f}"
        for name, (mean, error) in zip(LEVELS, figures, strict=True)
    )
    return f"{', '.join(shown)}; each step is beyond noise: {rises}"


def move_time(client: httpx2.Client) -> float:
    """The slowest of 40 moves at a table of people, in milliseconds."""
    table, times = Table(client, "papua", "human", "human", "human"), []
    for _ in range(40):
        now = table.see(table.see()["to_move"])
        started = time.perf_counter()
        table.move(now["seat"], now["legal_moves"][0], version=now["version"])
        times.append(1000 * (time.perf_counter() - started))
    return max(times)


def speed(game: str, turns: int = 10) -> str:
    """Through a real server, as the page asks."""
    kinds = ["normal"] * jt.new_game(game).players
    with serving("sqlite://") as server, httpx2.Client(base_url=server.url, timeout=60) as client:
        table, waits = Table(client, game, "human", *kinds[1:]), list[float]()
        while len(waits) < turns and table.wait_for_person() is not None:
            started = time.perf_counter()
            table.post(0, "/hint").raise_for_status()
            waits.append(time.perf_counter() - started)
            table.play(1)
        over = Table(client, game, *kinds)
        over.wait_for_person()
        quiet = move_time(client)
        times, again = (event_times(client, over) for _ in range(2))
        with client.stream("POST", f"{over.path}/review", json={"depth": 1}):
            beside = move_time(client)
    moves = f"slowest move elsewhere {beside:.0f} ms, and {quiet:.0f} with no review"
    review = f"first decision {times[1]:.1f} s, all {times[-1]:.1f} s, stored {again[-1]:.1f} s"
    return f"slowest hint {max(waits):.2f} s; review of {len(times) - 1}: {review}; {moves}"


def event_times(client: httpx2.Client, table: Table) -> list[float]:
    started = time.perf_counter()
    with client.stream("POST", f"{table.path}/review") as answer:
        return [time.perf_counter() - started for line in answer.iter_lines() if line]


TRIALS = {trial.__name__: trial for trial in (speed, hinted, agreement, planted, accuracy)}


def main() -> None:
    for name in sys.argv[1:2] or TRIALS:
        for game in sys.argv[2:3] or ("cacao", "papua"):
            print(f"{name}, {game}: {TRIALS[name](game, *map(int, sys.argv[3:4]))}", flush=True)


if __name__ == "__main__":
    main()
