"""The lines of text under a drawn position: what lies beside the board, and what each seat has."""

from collections.abc import Iterable

from jungletable.games.cacao.modules.hut_tiles import HUT_NAMES, HUTS
from jungletable.support.fields import Json
from jungletable.support.messages import say

_HUTS_A_LINE = 4
_MODULE_PARTS = ("huts", "masks", "gems")  # of the score


def supply_lines(position: Json, language: str) -> list[str]:
    display, pile = _tiles(position["display"], language), len(position["pile"])
    lines = [say(language, "cacao.text.supply", display=display, pile=pile)]
    if "map" in position:
        lines.append(say(language, "cacao.text.map", tiles=_tiles(position["map"], language)))
    if "cart" in position:
        cart, masks = position["cart"] or "-", _joined(position["masks"])
        lines.append(say(language, "cacao.text.cart", cart=cart, masks=masks))
    if "emperor" in position:
        lines.append(say(language, "cacao.text.emperor", square=position["emperor"]))
    if "huts" in position:
        huts = [
            say(language, "cacao.text.hut", hut=name, cost=HUTS[HUT_NAMES.index(name)].cost)
            for name in sorted(position["huts"], key=HUT_NAMES.index)
        ]
        first, *more = _in_rows(huts)
        lines += [say(language, "cacao.text.hut_supply", huts=first), *(f"  {row}" for row in more)]
    return lines


def seat_lines(position: Json, details: Json, number: int, language: str) -> list[str]:
    """Returns the seat's score and hand, and then what the modules have given it."""
    seat, parts = position["seats"][number], details["parts"][number]
    hand = " ".join(seat["hand"]) if "hand" in seat else " ".join("?" * seat["hand_size"])
    held = {"cacao": seat["cacao"], "score": sum(parts.values()), "hand": hand or "-"}
    more = "".join(
        say(language, f"cacao.text.part.{name}", points=parts[name])
        for name in _MODULE_PARTS
        if name in parts
    )
    shown = {key: seat[key] for key in ("bars", "maps") if key in seat}
    if "gems" in seat:
        shown |= {"gems": seat["gems"] or "-", "masks": _joined(seat["masks"])}
    if "huts" in seat:
        shown["huts"] = _joined(say(language, f"cacao.hut.{hut}") for hut in seat["huts"])
    owned = "  ".join(say(language, f"cacao.text.owned.{key}", held=shown[key]) for key in shown)
    first = say(language, "cacao.text.seat", **parts, **held, more=more)
    return [first, owned] if owned else [first]


def _tiles(names: list[str], language: str) -> str:
    split = (name.partition("-") for name in names)
    return _joined(
        f"{say(language, f'cacao.tile.{tile}')} {gems}".strip() for tile, _, gems in split
    )


def _joined(items: Iterable[object]) -> str:
    return ", ".join(map(str, items)) or "-"


def _in_rows(huts: list[str]) -> list[str]:
    return [_joined(huts[at : at + _HUTS_A_LINE]) for at in range(0, len(huts) or 1, _HUTS_A_LINE)]
