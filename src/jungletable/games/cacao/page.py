"""What only the page asks of Cacao, so that it restates no rule, limit or notation."""

from string import digits

from jungletable.games.cacao.rules import codes, tiles
from jungletable.support.json_schema import Extensible

_MID_TURN_KEYS = ["phase", "placed", "filled", "owner", "pending"]


class JungleTile(Extensible):
    kind: str
    amount: int


class CacaoFacts(Extensible):
    shapes: list[str]
    jungle: dict[str, JungleTile]
    hand_size: int
    display_size: int
    store_size: int
    max_suns: int
    max_temples: int
    max_at_temple: int
    mid_turn_keys: list[str]


def facts() -> CacaoFacts:
    return {
        "shapes": list(tiles.SHAPE_NAMES),
        "jungle": {
            name: {"kind": name.rstrip(digits), "amount": tiles.YIELD[tile]}
            for name, tile in tiles.JUNGLE_TILES.items()
        },
        "hand_size": tiles.HAND_SIZE,
        "display_size": tiles.DISPLAY_SIZE,
        "store_size": tiles.STORE_SIZE,
        "max_suns": tiles.MAX_SUNS,
        "max_temples": max(box[tiles.TEMPLE] for box in tiles.JUNGLE_BOX.values()),
        "max_at_temple": len(codes.SIDES) * max(tiles.WORKERS),
        "mid_turn_keys": _MID_TURN_KEYS,
    }
