"""What only the page asks of Cacao, so that it restates no rule, limit or notation."""

from string import digits

from jungletable.games.cacao.formats import midturn
from jungletable.games.cacao.modules import box
from jungletable.games.cacao.modules.gems import COLOURS
from jungletable.games.cacao.modules.hut_tiles import HUTS
from jungletable.games.cacao.modules.jungle_map import MAP_SIZE
from jungletable.games.cacao.rules import codes, tiles
from jungletable.support.fields import Field, Json
from jungletable.support.json_schema import Extensible

_MID_TURN_KEYS = list(midturn.KEYS)
_MAX_LISTED = 1000  # far more than the box holds, since an edited position may break any rule


class JungleTile(Extensible):
    kind: str
    amount: int


class UsualDeck(Extensible):
    """The deck of the new workers, with these further modules. The first that fits holds."""

    players: int
    modules: list[str]
    tiles: list[str]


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
    modules: list[str]
    sets: dict[str, list[str]]
    big_players: list[int]
    deck_limits: dict[str, int]
    usual_decks: list[UsualDeck]
    huts: dict[str, int]  # with their costs
    gem_colours: list[str]
    map_size: int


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
        "max_at_temple": len(codes.SIDES) * tiles.BASE_CREW,
        "mid_turn_keys": _MID_TURN_KEYS,
        "modules": list(box.MODULES),
        "sets": {name: list(modules) for name, modules in box.SETS.items()},
        "big_players": list(box.BIG_PLAYERS),
        "deck_limits": box.DECK_LIMITS,
        "usual_decks": [
            _usual_deck(players, modules)
            for players in tiles.WORKER_BOX
            for modules in (box.LONGER_WITH, ())
        ],
        "huts": {hut.name: hut.cost for hut in HUTS},
        "gem_colours": list(COLOURS),
        "map_size": MAP_SIZE,
    }


def _usual_deck(players: int, modules: tuple[str, ...]) -> UsualDeck:
    counts = zip(
        tiles.SHAPE_NAMES, box.box_for(players, (*modules, "workers")).workers, strict=True
    )
    deck = [shape for shape, count in counts for _ in range(count)]
    return {"players": players, "modules": list(modules), "tiles": deck}


def write_fields(fields: Field) -> str:
    gems = fields.get("gems", "").text()
    if "side" in fields:
        numbers = [fields[key].integer(0, 9) for key in ("workers", "bars") if key in fields]
        use = gems or " ".join(map(str, numbers))
        return f"use {fields['square'].text()} {fields['side'].text()} {use}"
    verb = fields["type"].choice(("place", "overbuild", "fill", "map", "keep", "take", "build"))
    if verb == "keep":
        named = (f"{key} {fields[key].integer(0, 9)}" for key in ("bars", "water") if key in fields)
        return " ".join([f"keep {fields['cacao'].integer(0, tiles.STORE_SIZE)}", *named])
    if verb == "build":
        return f"build {fields['hut'].text() if fields['hut'].value else 'none'}"
    if verb in ("fill", "map"):
        what = "-".join(filter(None, (fields["tile"].text(), gems)))
    else:
        what = gems if verb == "take" else fields["edges"].text()
    return f"{verb} {what} {fields['square'].text()}"


def end_turn(position: Field) -> Json:
    """Tops up hand and display, and passes the turn on. The position need not be playable."""
    seats = position["seats"].items(1, _MAX_LISTED)
    turn = position["turn"].integer(0, len(seats) - 1)
    hand, deck = (_listed(seats[turn].get(key, [])) for key in ("hand", "deck"))
    display, pile = (_listed(position[key]) for key in ("display", "pile"))
    drawn, revealed = int(len(hand) < tiles.HAND_SIZE), max(0, tiles.DISPLAY_SIZE - len(display))
    villages = [seat.value for seat in seats]
    villages[turn] = villages[turn] | {"hand": hand + deck[:drawn], "deck": deck[drawn:]}
    kept = {key: value for key, value in position.value.items() if key not in _MID_TURN_KEYS}
    jungle = {"display": display + pile[:revealed], "pile": pile[revealed:]}
    return kept | jungle | {"seats": villages, "turn": (turn + 1) % len(seats)}


def _listed(field: Field) -> list[str]:
    return [item.text() for item in field.items(0, _MAX_LISTED)]
