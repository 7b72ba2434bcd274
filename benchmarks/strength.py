"""Plays the matches that measure the bots' strength."""

import argparse

from benchmarks import plots
from benchmarks.matches import Trial

TARGETS = [
    Trial("cacao", 2, "expert", "greedy", 400, 0.2),
    Trial("cacao", 4, "expert", "greedy", 200, 0.2),
    Trial("cacao", 2, "expert", "baseline", 300, 0.05),
    Trial("papua", 4, "expert", "greedy", 4000, 0.02),
    Trial("papua", 4, "expert", "baseline", 1600, 0.02),
    Trial("cacao", 2, "baseline", "greedy", 400, 0.02),
    Trial("papua", 4, "baseline", "greedy", 1200, 0.02),
]
LADDER = [
    Trial(game, players, bot, rival, games, seconds if bot == "expert" else None)
    for game, players, games, seconds in (("cacao", 2, 400, 0.02), ("papua", 4, 2000, 0.01))
    for bot, rival in (
        ("easy", "random"),
        ("easy", "greedy"),
        ("normal", "easy"),
        ("hard", "normal"),
        ("expert", "hard"),
    )
]
OUTSIDERS = [
    Trial("cacao", 2, "jungletable.envs.opponents:ISMCTS", "expert", 30, 0.1),
    Trial("papua", 4, "jungletable.envs.opponents:MCTS", "expert", 60, 0.05),
]
QUICK = [
    Trial(game, players, bot, "greedy", games, seconds)
    for game, players, games in (("cacao", 2, 400), ("papua", 4, 2000))
    for bot in ("expert", "baseline")
    for seconds in (None, 0.002)
] + [Trial("cacao", 2, "expert", "greedy", 400, 0.02)]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.strength", description=__doc__)
    parser.add_argument("words", nargs="*", help="play only the trials whose title has them all")
    parser.add_argument("--share", type=float, default=1, help="of each trial's games to play")
    asked = parser.parse_args()
    if not 0 < asked.share <= 1:
        parser.error("--share must be over 0 and at most 1")
    for whole in [*TARGETS, *LADDER, *QUICK, *OUTSIDERS]:
        if all(word in str(whole) for word in asked.words):
            trial = whole.scaled(asked.share)
            found = trial.result()
            wins = f"{found['win_rate']:.1%} ({found['low']:.1%} to {found['high']:.1%})"
            margin = f"{found['margin']:+.1f} ± {found['margin_error']:.1f}"
            print(f"{trial}: wins {wins}, margin {margin}", flush=True)
    if not asked.words:
        usual = (("cacao", 2), ("papua", 4))
        timed = [t for t in TARGETS + QUICK if t.rival == "greedy" and (t.game, t.players) in usual]
        plots.strength_against_time([trial.scaled(asked.share) for trial in timed])


if __name__ == "__main__":
    main()
