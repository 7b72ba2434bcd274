"""Contrived turns of the Big Game in which one seat has many active edges at once."""

import jungletable as jt
from jungletable.games.cacao.rules import tiles

# The tiles at which the order of work matters, each no more often than the box holds it.
TRADING = [
    *["plantation1", "plantation2", "market2", "market3", "water"] * 2,
    *["watering", "kitchen", "chocmarket"] * 3,
    "market4",
]


def busy_turn(jungle, ways, work="auto", **seat):
    """The last fill of a turn, and that move.

    The new tile lies on 1,0, with `jungle` to its north, east, south and west. The first three are
    laid in this turn. `ways` gives the new tile and then up to seven of its owner's older ones.
    """
    position = jt.new_game("cacao", 4, modules="big", work=work).position()
    around = ["1,-1", "2,0", "1,1", "0,0"]
    squares = ["1,0", "2,-1", "2,1", "3,0", "1,-2", "1,2", "0,-1", "0,1"]
    position |= {"phase": "fill", "placed": "1,0", "filled": around[1:3], "pile": []}
    position |= {"jungle": dict(zip(around[1:], jungle[1:], strict=True)), "display": jungle[:1]}
    position["workers"] = {
        square: {"seat": 0, "edges": way} for square, way in zip(squares, ways, strict=False)
    }
    position["cart"] = ""
    for number, village in enumerate(position["seats"]):
        village |= {"hand": ["1111"], "deck": []} | (seat if number == 0 else {})
    return jt.load_position(position), f"fill {jungle[0]} {around[0]}"


def random_turn(rng, tile_count):
    """The arguments of `busy_turn`."""
    cacao = rng.randint(0, 5)
    huts = [hut for hut in ("farmer", "crier", "foreman") if rng.random() < 0.6]
    seat = {"cacao": cacao, "bars": rng.randint(0, 5 - cacao), "water": rng.randint(0, 8)}
    ways = rng.choices(list(tiles.WAYS), k=tile_count)
    return {"jungle": rng.sample(TRADING, 4), "ways": ways, "huts": huts, **seat}
