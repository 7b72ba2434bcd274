"""How fast hints and reviews are, and whether a review finds planted blunders and spares the best.

`python -m benchmarks.review [GAME] [COUNT]`. Searches are counted, not timed, so a busy machine
gives the same figures: each gets the simulations that a review's time buys on an idle one.
"""

import random
import sys
import time
from collections.abc import Iterator
from itertools import count

import httpx2

import jungletable as jt
from benchmarks.matches import SEED
from jungletable.bots.search.sequential_halving import Budget
from jungletable.core.internals import kernel_of
from jungletable.study.compare import compare
from jungletable.study.review import Choice
from jungletable.study.verdicts import estimate_of, loss_of
from testkit.http_table import Table
from testkit.serving import serving

# Fewer than a decision gets in a review of 12 seconds on one core.
SIMULATIONS = {"cacao": 400, "papua": 1000}
LONGER = 30
PLANTED_LOSS = 0.15


def choices(game: str) -> Iterator[jt.View]:
    """Real choices in games between `normal` bots."""
    for number in count(SEED):
        rng, state, bot = random.Random(number), jt.new_game(game), jt.new_bot("normal", number)
        while state.to_move is not None:
            if state.to_move == jt.CHANCE:
                state.play_chance(rng)
                continue
            view = state.view(state.to_move)
            if len(view.legal_moves()) > 1 and rng.random() < 0.5:
                yield view
            state.play(bot.choose(view))


def accuracy(game: str, wanted: int) -> str:
    """A random move is planted where a glance and then the long search find it a blunder."""
    rng, usual = random.Random(SEED), Budget(iterations=SIMULATIONS[game])
    found, alarms = list[bool](), list[bool]()
    for index, view in enumerate(choices(game)):
        move = rng.choice(kernel_of(view).moves())
        glance = compare(view, Budget(iterations=60), played=[move], seed=-index % 2**32)
        if loss_of(estimate_of(glance, [move]), glance[0]).size < PLANTED_LOSS * 0.8:
            continue
        long = compare(
            view, usual.times(LONGER), finalists=2, played=[move], seed=SEED, thorough=True
        )
        if loss_of(estimate_of(long, [move]), long[0]).size <= PLANTED_LOSS:
            continue
        found.append(Choice(index, view, move).reviewed(usual)["verdict"] is not None)
        alarms.append(Choice(index, view, long[0].move).reviewed(usual)["verdict"] is not None)
        if len(found) % 25 == 0 or len(found) == wanted:
            print(f"{game}: {sum(found)} of {len(found)} blunders flagged; ", end="")
            print(f"{sum(alarms)} of as many best moves", flush=True)
        if len(found) == wanted:
            break
    return f"{game}: flagged {sum(found) / wanted:.1%} and {sum(alarms) / wanted:.1%}"


def move_time(client: httpx2.Client) -> float:
    """The slowest of 40 moves at a table of people, in milliseconds."""
    table, times = Table(client, "papua", "human", "human", "human"), []
    for _ in range(40):
        now = table.see(table.see()["to_move"])
        started = time.perf_counter()
        table.move(now["seat"], now["legal_moves"][0], version=now["version"])
        times.append(1000 * (time.perf_counter() - started))
    return max(times)


def speed(game: str) -> str:
    """Through a real server, as the page asks."""
    kinds = ["normal"] * jt.new_game(game).players
    with serving("sqlite://") as server, httpx2.Client(base_url=server.url, timeout=60) as client:
        table, hints = Table(client, game, "human", *kinds[1:]), list[float]()
        while len(hints) < 10 and table.wait_for_person() is not None:
            started = time.perf_counter()
            table.post(0, "/hint").raise_for_status()
            hints.append(time.perf_counter() - started)
            table.play(1)
        over = Table(client, game, *kinds)
        over.wait_for_person()
        quiet = move_time(client)
        started = time.perf_counter()
        with client.stream("POST", f"{over.path}/review") as answer:
            times = [time.perf_counter() - started for line in answer.iter_lines() if line]
        with client.stream("POST", f"{over.path}/review"):
            beside = move_time(client)
    moves = f"slowest move elsewhere {beside:.0f} ms, and {quiet:.0f} with no review"
    review = f"graph after {times[0]:.1f} s, first decision {times[1]:.1f} s, all {times[-1]:.1f} s"
    return f"{game}: slowest hint {max(hints):.2f} s; review of {len(times) - 1}: {review}; {moves}"


def main() -> None:
    for game in sys.argv[1:2] or list(SIMULATIONS):
        print(speed(game), flush=True)
        print(accuracy(game, int(sys.argv[2]) if sys.argv[2:] else 200), flush=True)


if __name__ == "__main__":
    main()
