"""The pickles that later releases must open. At a release, run this with a file's name."""

import pickle
import random
import sys
from pathlib import Path

import jungletable as jt


def things():
    for game in ("cacao", "papua"):
        state, rng, count = jt.new_game(game), random.Random(1), 0
        while count < 40 or state.to_move == jt.CHANCE or len(state.legal_moves()) < 2:
            state.play(rng.choice(state.legal_moves()))
            count += 1
        yield f"{game} state", state
        yield f"{game} view", state.view(state.to_move)
        yield f"{game} spectator's view", state.view(None)


def behaviour(thing):
    return [thing.position(), list(map(str, thing.legal_moves()))]


if __name__ == "__main__":
    stored = {name: (pickle.dumps(thing), behaviour(thing)) for name, thing in things()}
    Path(sys.argv[1]).write_bytes(pickle.dumps(stored))
