"""Plays each of the tutorial's bots against `hard`."""

import argparse

import jungletable as jt
from benchmarks.matches import SEED
from jungletable.support.cpus import cores

BOTS = [
    "first_bot:Eager",
    *(f"tutorial_bots:{n}" for n in ("Planner", "Guesser", "Learner", "Searcher")),
]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.tutorial", description=__doc__)
    parser.add_argument("words", nargs="*", help="play only the bots whose name has one of them")
    parser.add_argument("--games", type=int, default=200)
    asked = parser.parse_args()
    for bot in BOTS:
        if any(word in bot for word in asked.words or [""]):
            bots = [f"examples.{bot}", "hard"]
            found = jt.match(
                "cacao", bots, games=asked.games, seed=SEED, iterations=300, jobs=cores()
            )
            assert not found.forfeits, found.forfeits[0].why
            print(f"{found.bots[0]}, {found.seconds_per_move[0]:.3f} s a move", flush=True)


if __name__ == "__main__":
    main()
