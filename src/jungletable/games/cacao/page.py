"""What only the page asks of Cacao, so that it restates no rule, limit or notation."""

from string import digits

from jungletable.games.cacao.formats import midturn
from jungletable.games.cacao.modules import box
from jungletable.games.cacao.modules.gems import COLOURS, MINE_SIZE, masks_in_box
from jungletable.games.cacao.modules.hut_tiles import FACES, HUTS
from jungletable.games.cacao.modules.jungle_map import MAP_SIZE
from jungletable.games.cacao.rules import tiles
from jungletable.support.fields import Field
from jungletable.support.json_schema import Extensible


class JungleTile(Extensible):
    kind: str
    amount: int


class UsualDeck(Extensible):
    """The deck of the new workers, with these further modules. The first that fits holds."""

    players: int
    modules: list[str]
    tiles: list[str]


class BoxChange(Extensible):
    """The kinds of jungle and worker tiles that these modules bring, and those that they remove."""

    players: list[int]
    modules: list[str]
    added: list[str]
    removed: list[str]


class CacaoFacts(Extensible):
    shapes: list[str]
    jungle: dict[str, JungleTile]
    hand_size: int
    display_size: int
    store_size: int
    max_suns: int
    max_temples: int
    mid_turn_keys: list[str]
    modules: list[str]
    sets: dict[str, list[str]]
    big_players: list[int]
    turns: dict[str, int]  # for each player in the base game, by the number of players
    deck_limits: dict[str, int]
    usual_decks: list[UsualDeck]
    huts: dict[str, int]  # with their costs
    gem_colours: list[str]
    map_size: int
    mine_size: int
    masks: dict[str, list[int]]
    hut_faces: list[list[str]]
    base_kinds: list[str]
    box_changes: list[BoxChange]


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
        "mid_turn_keys": list(midturn.KEYS),
        "modules": list(box.MODULES),
        "sets": {name: list(modules) for name, modules in box.SETS.items()},
        "big_players": list(box.BIG_PLAYERS),
        "turns": {str(players): sum(deck) for players, deck in tiles.WORKER_BOX.items()},
        "deck_limits": box.DECK_LIMITS,
        "usual_decks": [
            _usual_deck(players, modules)
            for players in tiles.WORKER_BOX
            for modules in (box.LONGER_WITH, ())
        ],
        "huts": {hut.name: hut.cost for hut in HUTS},
        "gem_colours": list(COLOURS),
        "map_size": MAP_SIZE,
        "mine_size": MINE_SIZE,
        "masks": {str(players): list(masks_in_box(players)) for players in tiles.WORKER_BOX},
        "hut_faces": [list(tile) for tile in FACES],
        "base_kinds": sorted(_kinds(2)),
        "box_changes": _box_changes(),
    }


def _kinds(players: int, modules: tuple[str, ...] = ()) -> set[str]:
    held = box.box_for(players, modules)
    names = tiles.JUNGLE_NAMES + tiles.SHAPE_NAMES
    return {name for name, count in zip(names, held.jungle + held.workers, strict=True) if count}


def _box_changes() -> list[BoxChange]:
    changes: dict[str, BoxChange] = {}
    for modules in (*((module,) for module in box.MODULES), box.LONGER_WITH):
        for players in tiles.WORKER_BOX:
            base, kinds = _kinds(players), _kinds(players, modules)
            change: BoxChange = {
                "players": [],
                "modules": list(modules),
                "added": sorted(kinds - base),
                "removed": sorted(base - kinds),
            }
            if kinds != base:
                changes.setdefault(str(change), change)["players"].append(players)
    return list(changes.values())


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
