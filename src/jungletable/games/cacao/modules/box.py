"""The options `modules` and `deck`, and the tiles that they put in play."""

import re
from collections import Counter
from collections.abc import Collection
from functools import lru_cache
from typing import Final, NamedTuple

from jungletable.games.cacao.rules import codes, tiles
from jungletable.support.fields import Field, Json
from jungletable.support.text import plain, quoted

MODULES: Final = ("map", "watering", "chocolate", "huts", "gems", "tree", "emperor", "workers")
SETS: Final = {"chocolatl": MODULES[:4], "diamante": MODULES[4:]}
BIG: Final = "big"
BIG_PLAYERS: Final = (3, 4)
LONGER_WITH: Final = ("chocolate", "tree")  # together they make the game a round longer
DECK_LIMITS: Final = dict.fromkeys(tiles.SHAPE_NAMES, 1) | {"1111": 4, "2101": 5}

# The jungle tiles that a module takes out and puts in, for three or four players and for two.
_ALL = (99, 99)
_TAKEN_OUT = {
    "watering": {"plantation1": (1, 0), "plantation2": _ALL},
    "chocolate": {"mine1": _ALL, "mine2": _ALL, "market3": (3, 2)},
    "gems": {"temple": _ALL},
    "tree": {"mine1": _ALL, "mine2": _ALL},
}
_PUT_IN = {
    "watering": {"watering": (3, 2)},
    "chocolate": {"kitchen": (3, 2), "chocmarket": (3, 2)},
    "gems": {"gemmine": (5, 4)},
    "tree": {"tree": (3, 2)},
}
_NOT_IN_BIG_FOR_THREE = {"plantation1": 2, "mine1": 2, "market2": 1, "market3": 1, "watering": 1}
_EXTRA_TILE = {2: "4000", 3: "1111", 4: "2101"}
_MAX_OPTION_LENGTH = 400  # letters


class Box(NamedTuple):
    players: int
    modules: tuple[str, ...]
    big: bool
    deck: tuple[str, ...] | None  # if the players chose it
    jungle: tuple[int, ...]  # how many of each jungle tile, the start tiles included
    workers: tuple[int, ...]  # how many of each shape a player has

    @property
    def options(self) -> Json:
        """The options that give this box."""
        written = {"modules": (BIG,) if self.big else self.modules, "deck": self.deck}
        return {name: " ".join(words) for name, words in written.items() if words}

    @property
    def reach(self) -> int:
        """How far from the start a worker tile can lie. For a jungle tile it is one less."""
        return max(sum(self.jungle), codes.BASE_REACH)

    @property
    def start_tiles(self) -> dict[tuple[int, int], int]:
        second = tiles.WATER if "watering" in self.modules else tiles.MARKET2
        return {(0, 0): tiles.PLANTATION1, (1, 1): second}


@lru_cache(maxsize=1024)
def box_for(
    players: int,
    modules: tuple[str, ...] = (),
    big: bool = False,
    deck: tuple[str, ...] | None = None,
) -> Box:
    modules = MODULES if big else tuple(name for name in MODULES if name in modules)
    shapes = Counter(deck or (DECK_LIMITS if big else _usual_deck(players, modules)))
    workers = tuple(shapes[name] for name in tiles.SHAPE_NAMES)
    return Box(players, modules, big, deck, _jungle(players, modules, big), workers)


def _jungle(players: int, modules: Collection[str], big: bool) -> tuple[int, ...]:
    counts = Counter(dict(zip(tiles.JUNGLE_NAMES, tiles.JUNGLE_BOX[players], strict=True)))
    for module in modules:
        for tile, copies in _PUT_IN.get(module, {}).items():
            counts[tile] += copies[players == 2]
        for tile, copies in ({} if big else _TAKEN_OUT.get(module, {})).items():
            counts[tile] -= copies[players == 2]
    if big and players == 3:
        counts.subtract(_NOT_IN_BIG_FOR_THREE)
    return tuple(max(0, counts[name]) for name in tiles.JUNGLE_NAMES)


def _usual_deck(players: int, modules: Collection[str]) -> Counter[str]:
    deck = Counter(dict(zip(tiles.BASE_SHAPE_NAMES, tiles.WORKER_BOX[players], strict=True)))
    if "workers" in modules:
        deck.subtract({"1111": 2, "2101": 2})
        deck.update(tiles.SHAPE_NAMES[len(tiles.BASE_SHAPE_NAMES) :])
    if all(module in modules for module in LONGER_WITH):
        extra = _EXTRA_TILE[players]
        deck[extra if deck[extra] < DECK_LIMITS[extra] else "1111"] += 1
    return deck


def read_box(players: int, modules: Field, deck: Field) -> Box:
    """Reads the two options. Empty text stands for one that was not given."""
    words, shapes = _words(modules), _words(deck)
    known = (*MODULES, *SETS, BIG)
    for word in words:
        if word not in known:
            raise modules.refuse("cacao.unknown_module", word=quoted(word), names=", ".join(known))
    big = BIG in words
    if big and set(words) != {BIG}:
        raise modules.refuse("cacao.big_stands_alone")
    if big and players not in BIG_PLAYERS:
        raise modules.refuse("cacao.big_players", players=players)
    chosen = tuple(sorted({module for word in words for module in SETS.get(word, [word])}))
    usual = box_for(players, chosen, big)
    if not shapes:
        return usual
    _check_deck(usual, deck, shapes)
    return box_for(players, chosen, big, tuple(sorted(shapes)))


def _check_deck(usual: Box, deck: Field, shapes: list[str]) -> None:
    if usual.big:
        raise deck.refuse("cacao.deck_in_big")
    if "workers" not in usual.modules:
        raise deck.refuse("cacao.deck_needs_workers")
    for shape, count in Counter(shapes).items():
        if shape not in DECK_LIMITS:
            raise deck.refuse("cacao.deck_shape", word=quoted(shape), names=", ".join(DECK_LIMITS))
        if count > DECK_LIMITS[shape]:
            raise deck.refuse("cacao.deck_limit", shape=shape, count=count)
    if len(shapes) != sum(usual.workers):
        raise deck.refuse("cacao.deck_size", count=len(shapes), size=sum(usual.workers))


def _words(option: Field) -> list[str]:
    if len(option.text()) > _MAX_OPTION_LENGTH:
        raise option.refuse("cacao.long_option", most=_MAX_OPTION_LENGTH)
    return re.findall("[^ ,]+", plain(option.value))
