"""The bots' matches. Words pick some of them; delete `build/strength` to play them anew."""

import sys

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
    for trial in [*TARGETS, *LADDER, *QUICK, *OUTSIDERS]:
        if all(word in str(trial) for word in sys.argv[1:]):
            found = trial.result()
            wins = f"{found['win_rate']:.1%} ({found['low']:.1%} to {found['high']:.1%})"
            margin = f"{found['margin']:+.1f} ± {found['margin_error']:.1f}"
            print(f"{trial}: wins {wins}, margin {margin}", flush=True)
    if not sys.argv[1:]:
        usual = (("cacao", 2), ("papua", 4))
        timed = [t for t in TARGETS + QUICK if t.rival == "greedy" and (t.game, t.players) in usual]
        plots.strength_against_time(timed)


if __name__ == "__main__":
    main()
