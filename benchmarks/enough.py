"""Whether a longer search gives better turns, and what the page's hints and reviews cost.

Where two budgets choose different turns, both are played out to the end on the same deals.
"""

import argparse
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from statistics import fmean, stdev

import jungletable as jt
from benchmarks import yardsticks
from jungletable.bots.budget import Budget
from jungletable.core.internals import kernel_of
from jungletable.study.compare import best_plans
from jungletable.study.hints import PLANS_SHOWN
from training.puzzles.games import SelfPlay

SETUPS = [
    ("cacao", 2, {}),
    ("cacao", 4, {}),
    ("cacao", 3, {"modules": "chocolatl diamante"}),
    ("papua", 4, {}),
]
BUDGETS = (1600, 16_000, 64_000)  # the last is about the release's 0.7 seconds
DEALS, PLAYOUT_ITERATIONS = 24, 4
# It runs under the release too.
COSTS = """
import sys, time
import jungletable as jt
from jungletable.worker import search
record = jt.parse_record(text := sys.stdin.read())
views = [s.view(s.to_move) for s in record.states() if s.to_move not in (None, jt.CHANCE)]
views = [view for view in views if len(view.legal_moves()) > 2]
search.advise(views[0].position(), views[0].seat, {})
started = time.process_time()
for view in views[:: len(views) // 10]:
    search.advise(view.position(), view.seat, {})
hinted, reviews = time.process_time(), search.Reviews()
reviews.start(1, text)
while reviews.next(1):
    pass
print((hinted - started) / len(views[:: len(views) // 10]), time.process_time() - hinted)
"""


def result(end: jt.State, seat: int) -> float:
    """The lead over the best rival in Cacao, and the win in percent in Papua."""
    if end.game == "papua":
        return 100.0 * (seat in (end.winners or []))
    return end.scores[seat] - max(end.scores[:seat] + end.scores[seat + 1 :])


def gains(setup: tuple[str, int, dict[str, str]], seed: int) -> list[float]:
    """In one position: what each budget's turn is worth beyond that of the budget before it."""
    games = SelfPlay(jt.new_game(setup[0], setup[1], **setup[2]), PLAYOUT_ITERATIONS)
    states = [one.copy() for one in games.choices(games.start.copy(), seed)]
    starts = [one for one in states if "phase" not in one.position()]
    state = starts[seed * 7919 % len(starts)]
    view = state.view(seat := kernel_of(state).actor)
    lines = [best_plans(view, Budget(iterations=n), PLANS_SHOWN, 0)[0].line for n in BUDGETS]

    def worth(line: tuple[int, ...]) -> float:
        found = []
        for deal in range(DEALS):
            after = view.sample(deal)
            for move in line:
                kernel_of(after).play(move)
            found.append(result(games.end(seed * DEALS + deal, start=after), seat))
        return fmean(found)

    worths = {line: worth(line) if len(set(lines)) > 1 else 0.0 for line in set(lines)}
    return [worths[more] - worths[less] for less, more in pairwise(lines)]


def quality(positions: int) -> None:
    with ProcessPoolExecutor() as pool:
        for setup in SETUPS:
            found = zip(*pool.map(partial(gains, setup), range(positions)), strict=True)
            for less, more, all_gains in zip(BUDGETS, BUDGETS[1:], found, strict=False):
                error = 1.96 * stdev(all_gains) / positions**0.5
                print(
                    f"{setup}, {less} to {more}: {fmean(all_gains):+.2f} ± {error:.2f} a turn",
                    flush=True,
                )


def costs() -> None:
    for game, players in (("cacao", 2), ("papua", 4)):
        [record] = jt.match(game, ["normal"] * players, games=1, seed=1, keep_records=True).records
        text = jt.Record(game, players, moves=record.moves).text()
        today, before = (
            subprocess.check_output([python, "-I", "-c", COSTS], input=text, text=True).split()
            for python in (sys.executable, str(yardsticks.installed()))
        )
        for what, now, then in zip(
            ("a hint", "a review"), map(float, today), map(float, before), strict=True
        ):
            print(f"{game}, {what}: {now:.2f} s, {now / then:.2f} of the release's {then:.2f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=200, help="0 measures only the costs")
    if positions := parser.parse_args().positions:
        quality(positions)
    costs()
