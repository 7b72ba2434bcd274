"""Everything that a user can pickle. At a release, run this with a file's name to store it all."""

import pickle
import random
import sys
from pathlib import Path

import jungletable as jt
from jungletable.envs.encoding import Encoding
from jungletable.envs.pettingzoo import Env, env


def played(game, count):
    state, rng, moves = jt.new_game(game), random.Random(1), []
    while len(moves) < count or state.to_move == jt.CHANCE or len(state.legal_moves()) < 2:
        moves.append(rng.choice(state.legal_moves()))
        state.play(moves[-1])
    return state, moves


def things():
    import pyspiel

    import jungletable.envs.openspiel  # noqa: F401 - registers the games

    for game in ("cacao", "papua"):
        state, moves = played(game, 40)
        yield f"{game} state", state
        yield f"{game} view", state.view(state.to_move)
        yield f"{game} spectator's view", state.view(None)
        yield f"{game} move", moves[-1]
        yield f"{game} record", jt.Record(game, state.players, moves=moves, title="金曜")
        yield f"{game} encoding", Encoding(game)
        (environment := env(game)).reset(seed=5)
        environment.step(int(environment.last()[0]["action_mask"].argmax()))
        yield f"{game} environment", environment
        rules = pyspiel.load_game(f"jungletable_{game}")
        spiel = rules.new_initial_state()
        for _ in range(12):
            spiel.apply_action(spiel.legal_actions()[0])
        yield f"{game} openspiel game", rules
        yield f"{game} openspiel state", spiel
    yield "guessed record", jt.parse_record("game: cacao\nplayers: 2\nreveal sun\nreveal water")
    for level in ("random", "greedy", "easy", "normal", "hard", "expert", "baseline"):
        yield f"bot {level}", jt.new_bot(level, seed=3, iterations=30)
    for name, fail in {
        "illegal move": lambda: jt.new_game("cacao").play("keep 0"),
        "refusal": lambda: jt.parse_record("game: chess\nplayers: 2"),
    }.items():
        try:
            fail()
        except jt.Refusal as refusal:
            yield name, refusal


def behaviour(thing):
    """What the thing does when it is used, as plain data."""
    if isinstance(thing, jt.State | jt.View):
        return [thing.position(), list(map(str, thing.legal_moves()))]
    if isinstance(thing, jt.Move):
        return str(thing)
    if isinstance(thing, jt.Record):
        return [thing.text(), thing.state().position()]
    if isinstance(thing, jt.Refusal):
        return [isinstance(thing, jt.IllegalMove), thing.code, thing.where]
    if isinstance(thing, Encoding):
        return [*thing.shape, thing.actions]
    if isinstance(thing, Env):
        for _ in range(10):  # its draws and rolls go on as they would have
            thing.step(int(thing.last()[0]["action_mask"].argmax()))
        return thing.view().position()
    if hasattr(thing, "choose"):  # a later release may play better, so only legality is promised
        state, _ = played("cacao", 20)
        return thing.choose(state.view(state.to_move)) in state.legal_moves()
    if hasattr(thing, "new_initial_state"):
        return thing.new_initial_state().legal_actions()
    return [thing.history(), thing.legal_actions()]


if __name__ == "__main__":
    stored = {name: (pickle.dumps(thing), behaviour(thing)) for name, thing in things()}
    Path(sys.argv[1]).write_bytes(pickle.dumps(stored))
