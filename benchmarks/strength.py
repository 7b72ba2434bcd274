"""Plays the matches that measure the bots' strength."""

import argparse

from benchmarks.matches import Trial

BASELINE = [
    Trial("cacao", 2, "expert", "baseline", 300, 0.02),
    Trial("cacao", 4, "expert", "baseline", 160, 0.02),
    Trial("cacao", 2, "expert", "baseline", 200, 0.02, random_tables=True),
    Trial("papua", 4, "expert", "baseline", 2000, 0.005),
]
MORE_TIME = [
    Trial("cacao", 2, "expert", "expert", 400, 0.01, rival_seconds=0.001),
    Trial("cacao", 2, "expert", "expert", 400, 0.1, rival_seconds=0.01),
    Trial("papua", 4, "expert", "expert", 2000, 0.02, rival_seconds=0.002),
]
RELEASE = [
    Trial("cacao", players, "expert", "release", games, iterations=1500)
    for players, games in ((2, 600), (4, 400))
]
OUTSIDERS = [
    Trial("cacao", 2, "jungletable.envs.opponents:ISMCTS", "expert", 30, 0.1),
    Trial("papua", 4, "jungletable.envs.opponents:MCTS", "expert", 60, 0.05),
]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.strength", description=__doc__)
    parser.add_argument("words", nargs="*", help="play only the trials whose title has them all")
    parser.add_argument("--share", type=float, default=1, help="of each trial's games to play")
    asked = parser.parse_args()
    if not 0 < asked.share <= 1:
        parser.error("--share must be over 0 and at most 1")
    for whole in [*BASELINE, *MORE_TIME, *RELEASE, *OUTSIDERS]:
        if all(word in str(whole) for word in asked.words):
            trial = whole.scaled(asked.share)
            found = trial.result()
            wins = f"{found['win_rate']:.1%} ({found['low']:.1%} to {found['high']:.1%})"
            margin = f"{found['margin']:+.1f} ± {found['margin_error']:.1f}"
            rate, error = found["without_luck"], found["without_luck_error"]
            wins += f", without luck {rate:.1%} ± {error:.1%}"
            print(f"{trial}: wins {wins}, margin {margin}", flush=True)


if __name__ == "__main__":
    main()
