"""Prints whether the kernels are compiled, and a checksum of seeded games."""

import hashlib

import jungletable as jt
from testkit.games import SETUPS, walk

checksum = hashlib.sha256()
for table in SETUPS:
    for seed in range(3):
        for state, move in walk(table, seed, limit=300):
            seen = state.position(), state.legal_moves(), state.scores, state.chances()
            checksum.update(repr((seen, move and state.events(move))).encode())
        checksum.update(repr(state.view(0).sample(seed).position()).encode())
    if len(table[2].get("board", "")) < 100:
        checksum.update(repr(jt.new_game(*table[:2], **table[2]).playouts(5, seed=7)).encode())
    choices = [
        state for state, _ in walk(table, 9, limit=90) if state.to_move not in (None, jt.CHANCE)
    ]
    for state in choices[-6:]:
        view = state.view(state.to_move)
        checksum.update(jt.new_bot("baseline", 1, iterations=40).choose(view).encode())
        # A network's sums are 32-bit when compiled, so its choice may differ; it must be legal.
        state.play(jt.new_bot("expert", 1, iterations=8).choose(view))
print(jt.COMPILED, checksum.hexdigest())
