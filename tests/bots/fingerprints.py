"""A digest of each bot's moves in seeded games. Run this file to print all the digests.

It uses only the public interface, so that it also runs against an earlier release.
"""

import hashlib
import random

import jungletable as jt

LEVELS = ("random", "greedy", "easy", "normal", "hard", "expert", "baseline")
ITERATIONS = {"cacao": 96, "cacao-modules": 16, "papua": 192}
SIMULATING = 1000  # with this many iterations, `expert` simulates
MAX_MOVES = 240  # enough for a whole game of Cacao without manual work
SETUPS = {
    "cacao": [(2, {}), (3, {"work": "manual"}), (4, {})],
    "cacao-modules": [
        (2, {"modules": "chocolatl diamante", "work": "manual"}),
        (3, {"modules": "big"}),
    ],
    "papua": [
        (3, {"board": "islet"}),
        (4, {}),
        (5, {"board": "sssooogoocooooosss"}),
        (6, {"family": True}),
    ],
}


def fingerprint(game, level, iterations=None):
    """The bot plays every seat of one game for each of the game's tables."""
    moves = []
    for seed, (players, options) in enumerate(SETUPS[game]):
        state, rng = (
            jt.new_game(game.removesuffix("-modules"), players, **options),
            random.Random(seed),
        )
        bot = jt.new_bot(level, seed, iterations=iterations or ITERATIONS[game])
        for _ in range(MAX_MOVES):
            if state.to_move == jt.CHANCE:
                moves.append(state.play_chance(rng))
            elif state.to_move is not None:
                moves.append(bot.choose(state.view(state.to_move)))
                state.play(moves[-1])
    return hashlib.sha256("\n".join(moves).encode()).hexdigest()[:16]


if __name__ == "__main__":
    for game in SETUPS:
        for level in LEVELS:
            print(f'    ("{game}", "{level}"): "{fingerprint(game, level)}",')
    print("simulating:", fingerprint("cacao", "expert", SIMULATING))
