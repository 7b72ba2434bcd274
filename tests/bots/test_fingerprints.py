"""Fails when a bot's play changes.

After an intended change, print new values with `python -m tests.bots.fingerprints`.
The values of `random`, `greedy` and `baseline` must never change.
"""

import pytest

import jungletable as jt
from tests.bots.fingerprints import SIMULATING, fingerprint

EXPECTED = {
    ("cacao", "random"): "85d5a220d3ba80a9",
    ("cacao", "greedy"): "c39770af92a755ae",
    ("cacao", "easy"): "d62b2a3c0fc8e4e4",
    ("cacao", "normal"): "d954a35724b4eff2",
    ("cacao", "hard"): "59eb13c3f47a561d",
    ("cacao", "expert"): "4741f52547d29aaa",
    ("cacao", "baseline"): "fb889ff066904bc0",
    ("cacao-modules", "random"): "c03e0d0b86853ba1",
    ("cacao-modules", "greedy"): "1a4af268652ff2b2",
    ("cacao-modules", "easy"): "b5d4258ec6adc15e",
    ("cacao-modules", "normal"): "37218868ce88be5c",
    ("cacao-modules", "hard"): "23dce3d43e0e803c",
    ("cacao-modules", "expert"): "24746eb4768bcc32",
    ("cacao-modules", "baseline"): "0feac080295ea553",
    ("papua", "random"): "6b244d7c8a345632",
    ("papua", "greedy"): "e4a155f840b075ab",
    ("papua", "easy"): "b50de7cc7da11db3",
    ("papua", "normal"): "c2982893a48ace26",
    ("papua", "hard"): "a369c0e9474f5e60",
    ("papua", "expert"): "544c9255b3925a48",
    ("papua", "baseline"): "211d214b14daeab9",
}


# Compiled, the network adds 32-bit floats in a fixed order, with or without AVX2. Uncompiled it
# adds 64-bit floats, so `expert` may choose otherwise, and the searches would take minutes.
@pytest.mark.parametrize(("game", "level"), EXPECTED)
def test_a_bot_plays_the_recorded_moves(game, level):
    if not jt.COMPILED and level in ("expert", "baseline"):
        pytest.skip("no C compiler worked")
    assert fingerprint(game, level) == EXPECTED[game, level]


@pytest.mark.skipif(not jt.COMPILED, reason="no C compiler worked")
def test_simulations_give_the_same_moves_on_every_machine():
    assert fingerprint("cacao", "expert", SIMULATING) == "43c203252e6febd5"
