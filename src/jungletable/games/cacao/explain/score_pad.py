"""Scores a game played with the physical pieces, using the kernel's scoring."""

from jungletable.games.cacao.explain.standings import standings
from jungletable.games.cacao.formats import module_keys
from jungletable.games.cacao.formats.module_keys import padded
from jungletable.games.cacao.formats.position import STOCK
from jungletable.games.cacao.modules import gems
from jungletable.games.cacao.modules.box import Box, read_box
from jungletable.games.cacao.modules.kernel import ModuleKernel
from jungletable.games.cacao.rules import codes, tiles
from jungletable.games.cacao.rules.temples import temple_prizes
from jungletable.support.fields import Field, Json


def score(pad: Field) -> Json:
    seats = pad["seats"].items(2, 4)
    box = read_box(len(seats), pad.get("modules", ""), Field("", "deck"))
    limits, kernel = _limits(box), ModuleKernel(box.players, False, box)
    temples = [
        _read_temple(temple, box.players, limits["most_at_temple"])
        for temple in pad["temples"].items(0, limits["most_temples"])
    ]
    prizes = [temple_prizes(workers) for workers in temples]
    for name, most in STOCK.items():
        setattr(kernel, name, padded([seat[name].integer(0, most) for seat in seats], 4))
    if "gems" in box.modules:
        _read_gems(kernel, seats, limits["most_gems"])
    if "huts" in box.modules:
        module_keys.read_huts(kernel, Field([]), seats)
    details = standings(kernel)
    # This kernel's board is empty, so what a board would score is added as gold.
    gold = list(kernel.gold)
    for number, (seat, part) in enumerate(zip(seats, details["parts"], strict=True)):
        part["temples"] = sum(prize[number] for prize in prizes)
        gold[number] += part["temples"]
        if "huts" in box.modules:
            counted = _count_for_huts(seat, [at[number] for at in temples], limits["hut_counts"])
            details["hut_bonuses"][number] |= counted
            part["huts"] += sum(counted.values())
            gold[number] += sum(counted.values())
    kernel.gold = gold
    kernel.resume(codes.PLACING)  # nobody has a tile, so the game is over
    result = {"scores": kernel.scores(), "winners": kernel.winners(), "prizes": prizes}
    merits = [*zip(kernel.scores(), kernel.cacao, strict=False)]
    places = [1 + sum(other > own for other in merits) for own in merits]
    return result | {"places": places, "details": details} | limits


def _limits(box: Box) -> Json:
    """What the pad can hold. `hut_counts` names the huts that need a number from the board."""
    deck = module_keys.listed(tiles.SHAPE_NAMES, box.workers)
    edges = [int(workers) for shape in deck for workers in shape]
    limits: Json = {
        "most_temples": box.jungle[tiles.TEMPLE],
        "most_at_temple": len(codes.SIDES) * max(edges),
    }
    if "gems" in box.modules:
        limits["most_gems"] = len(gems.COLOURS) * gems.gems_in_box(box.players)
    if "huts" in box.modules:
        limits["hut_counts"] = {"hermit": sum(edges), "roadworker": len(deck)}
    return limits


def _read_temple(temple: Field, players: int, most: int) -> list[int]:
    workers = [count.integer(0, most) for count in temple.items(players, players)]
    if sum(workers) > most:
        raise temple.refuse("cacao.crowded_temple", most=most)
    return workers


def _read_gems(kernel: ModuleKernel, seats: list[Field], most: int) -> None:
    module_keys.read_masks(kernel, Field([]), seats)
    used, held = 0, []
    for number, seat in enumerate(seats):
        loose = seat["gems"].integer(0, most)
        used += loose + len(gems.COLOURS) * len(kernel.gems.masks_of(number))
        if used > most:
            raise seat["gems"].refuse("cacao.gems_over_box", most=most)
        held += padded([loose], len(gems.COLOURS))  # their colours do not count
    kernel.gems.held = padded(held, len(kernel.gems.held))


def _count_for_huts(seat: Field, at_temples: list[int], limits: dict[str, int]) -> dict[str, int]:
    """Returns the bonuses of the seat's huts that count something on the board."""
    owned = seat["huts"].value
    counted = {
        hut: seat.get("counts", {}).get(hut, 0).integer(0, most)
        for hut, most in limits.items()
        if hut in owned
    }
    return counted | ({"monk": sum(map(bool, at_temples))} if "monk" in owned else {})
