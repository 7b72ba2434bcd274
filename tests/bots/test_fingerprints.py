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
    ("cacao", "easy"): "329a32a3b21243d8",
    ("cacao", "normal"): "963ac640ff0396ed",
    ("cacao", "hard"): "a49bfe14285a57df",
    ("cacao", "expert"): "4741f52547d29aaa",
    ("cacao", "baseline"): "fb889ff066904bc0",
    ("cacao-modules", "random"): "c03e0d0b86853ba1",
    ("cacao-modules", "greedy"): "1a4af268652ff2b2",
    ("cacao-modules", "easy"): "f2c722ecc073e80e",
    ("cacao-modules", "normal"): "1f53610dd19b8a4e",
    ("cacao-modules", "hard"): "e8d382f27365819f",
    ("cacao-modules", "expert"): "24746eb4768bcc32",
    ("cacao-modules", "baseline"): "0feac080295ea553",
    ("papua", "random"): "6b244d7c8a345632",
    ("papua", "greedy"): "e4a155f840b075ab",
    ("papua", "easy"): "6d42d987b1902a7d",
    ("papua", "normal"): "4bc2dce6ec48e0ac",
    ("papua", "hard"): "0c4061cbf43a4594",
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
