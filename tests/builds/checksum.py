"""Prints whether the kernels are compiled, and checksums of games without and with modules."""

import hashlib

import jungletable as jt
from jungletable.bots import expert
from jungletable.core.internals import game_of, kernel_of
from testkit.games import MODULE_SETUPS, SETUPS, random_mix, walk


def add_game(checksum, table, seed, limit):
    for state, move in walk(table, seed, limit):
        seen = state.position(), state.legal_moves(), state.scores, state.chances()
        checksum.update(repr((seen, move and state.events(move))).encode())
    checksum.update(repr(state.view(0).sample(seed).position()).encode())


def choices(table):
    states = (state for state, _ in walk(table, 9, limit=90))
    return [state for state in states if state.to_move not in (None, jt.CHANCE)][-6:]


base = hashlib.sha256()
for table in SETUPS:
    for seed in range(3):
        add_game(base, table, seed, 300)
    if len(table[2].get("board", "")) < 100:
        base.update(repr(jt.new_game(*table[:2], **table[2]).playouts(5, seed=7)).encode())
    for state in choices(table):
        view = state.view(state.to_move)
        base.update(jt.new_bot("baseline", 1, iterations=40).choose(view).encode())
        # A network's sums are 32-bit when compiled, so its choice may differ; it must be legal.
        state.play(jt.new_bot("expert", 1, iterations=8).choose(view))

modules = hashlib.sha256()
for seed, table in enumerate([*MODULE_SETUPS, *map(random_mix, range(2))]):
    add_game(modules, table, seed, 600)
    start = jt.new_game(*table[:2], **table[2])
    modules.update(repr(start.playouts(3, seed=7)).encode())
    encoder = game_of(start).encoder(kernel_of(start))
    for state in choices(table):
        kernel, seat = kernel_of(state), state.to_move
        modules.update(encoder.observed(kernel, seat) + encoder.marked(kernel, seat))
        modules.update(jt.new_bot("greedy", 1).choose(state.view(seat)).encode())
    modules.update(jt.new_bot("expert", 1, iterations=16).choose(state.view(seat)).encode())

expert._MIN_ITERATIONS = 0  # so that a short search simulates too
for table in (SETUPS[0], MODULE_SETUPS[0]):
    *_, state = (one for one, move in walk(table, 9, limit=40) if move and "place" in move)
    state.play(jt.new_bot("expert", 1, iterations=100).choose(state.view(state.to_move)))
print(jt.COMPILED, base.hexdigest(), modules.hexdigest())
