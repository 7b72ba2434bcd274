"""The seeded tables on which the networks train."""

import random
from typing import Any

import jungletable as jt
from jungletable.core.state import State
from jungletable.games.cacao.modules.box import BIG, BIG_PLAYERS, MODULES
from jungletable.support.errors import Refusal

_PLAIN_SHARE = 0.55  # of Cacao's tables have no modules
_OUR_BOARDS = {"island": 0.3, "islet": 0.05}  # the share of Papua's tables on each


def random_table(game: str, players: int, rng: random.Random) -> State:
    options: dict[str, Any] = {}
    if game == "papua":
        boards, shares = (
            [*_OUR_BOARDS, None],
            [*_OUR_BOARDS.values(), 1 - sum(_OUR_BOARDS.values())],
        )
        board = rng.choices(boards, shares)[0] or random_board(rng)
        options = {"board": board, "family": rng.random() < 0.15}
    elif rng.random() > _PLAIN_SHARE:
        options = {"modules": random_modules(players, rng)}
    return jt.new_game(game, players, **options)


def random_modules(players: int, rng: random.Random) -> str:
    """Each module is as often on as off. A few are Big Games."""
    if players in BIG_PLAYERS and rng.random() < 0.1:
        return BIG
    return " ".join([name for name in MODULES if rng.random() < 0.5] or MODULES)


def random_board(rng: random.Random) -> str:
    """Returns a board that can be won. Most are about as long and as dangerous as `island`."""
    while True:
        is_usual = rng.random() < 0.75
        length = rng.randint(18, 48) if is_usual else rng.randint(4, 96)
        opening, closing = (rng.randint(4, 8) if is_usual else rng.randint(1, 12) for _ in range(2))
        cannibals, gods = rng.uniform(0.02, 0.22), rng.uniform(0, 0.14)
        rounds = rng.choices("cgo", (cannibals, gods, 1 - cannibals - gods), k=length)
        board = "s" * opening + "".join(rounds) + "s" * closing
        try:
            jt.new_game("papua", board=board)
        except Refusal:
            continue
        return board
