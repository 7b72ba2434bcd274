"""Checks a hint's reasons by playing its line, with the public interface alone."""

from collections import Counter
from collections.abc import Sequence

import jungletable as jt
from jungletable.games.papua.rules.boards import BOARDS
from jungletable.support.fields import Json

_AMOUNTS = {"dig": "take", "farmer": "harvest"}  # events that count as another


def untrue(state: jt.State, line: Sequence[str], reasons: list[Json]) -> list[Json]:
    """Returns the reasons that playing the line does not bear out."""
    after, events = state.copy(), list[Json]()
    for move in line:
        events += after.events(move)
        after.play(move)
    check = _holds_in_cacao if state.game == "cacao" else _holds_in_papua
    return [reason for reason in reasons if not check(reason, state, after, events)]


def _holds_in_cacao(reason: Json, before: jt.State, after: jt.State, events: list[Json]) -> bool:
    seat, name = before.to_move or 0, reason["code"].removeprefix("cacao.merit.")
    own = [event for event in events if event.get("seat") == seat]
    old, new = (state.position()["seats"][seat] for state in (before, after))
    amounts = Counter[str]()
    for event in own:
        kind: str = event["type"]
        amounts[_AMOUNTS.get(kind, kind)] += event.get("amount", 0)

    def happened(kind: str, **fields: object) -> bool:
        return any(e["type"] == kind and fields.items() <= e.items() for e in own)

    match name:
        case "wins":
            return after.winners == [seat]
        case "fills" | "maps":
            return happened(name[:-1], tile=reason["tile"])
        case "builds":
            return reason["hut"] in new["huts"]
        case "stores":
            return bool(new["cacao"] == reason["amount"])
        case "saves":
            return reason["shape"] in new["hand"]
        case "draws":
            return after.to_move == jt.CHANCE
        case "wastes":
            return bool(sum(e["lost"] for e in own if e["type"] == "harvest") == reason["amount"])
        case "spends_sun":
            return happened("overbuild")
        case "spends_tile":
            return max(own[0]["edges"]) >= "3" and len(new["hand"]) < len(old["hand"])
        case "feeds":
            return _works(reason["seat"], after, events)
        case "gives_temple":
            return any(
                (e["type"], e.get("seat")) == ("temple", reason["seat"]) for e in events
            ) or happened("overbuild")
        case "waits":
            return bool(_facing_nothing(own[0], after) == reason["amount"])
        case "leads_temple" | "holds_temple" | "ties_temple" | "second_at_temple":
            ranks = {
                _rank(e["square"], e["side"], seat, after) for e in own if e["type"] == "temple"
            }
            return name.replace("holds", "leads") in ranks
    return bool(amounts[name] == reason["amount"])


def _beside(square: str) -> dict[str, str]:
    x, y = map(int, square.split(","))
    return {"N": f"{x},{y - 1}", "E": f"{x + 1},{y}", "S": f"{x},{y + 1}", "W": f"{x - 1},{y}"}


def _facing_nothing(laid: Json, after: jt.State) -> int:
    jungle, squares = after.position()["jungle"], _beside(laid["square"]).values()
    return sum(int(n) for n, at in zip(laid["edges"], squares, strict=True) if at not in jungle)


def _rank(square: str, side: str, seat: int, after: jt.State) -> str:
    """Returns the seat's place at the temple that this edge faces."""
    counts, tiles = [0] * after.players, after.position()["workers"]
    for way, at in enumerate(_beside(_beside(square)[side]).values()):
        if at in tiles:
            counts[tiles[at]["seat"]] += int(tiles[at]["edges"][(way + 2) % 4])
    own = counts.pop(seat)
    if own == max(counts):
        return "ties_temple"
    return "leads_temple" if own > max(counts) else "second_at_temple"


def _works(rival: int, after: jt.State, events: list[Json]) -> bool:
    """Returns whether workers of the rival face a tile that was laid, or have yet to work."""
    tiles = after.position()["workers"]
    for fill in (event for event in events if event["type"] in ("fill", "map")):
        for way, at in enumerate(_beside(fill["square"]).values()):
            is_rivals = at in tiles and tiles[at]["seat"] == rival
            if is_rivals and (tiles[at]["edges"][(way + 2) % 4] != "0" or fill["tile"] == "tree"):
                return True
    return events[0]["type"] in ("fill", "map")  # the turn's earlier fills are not in this line


def _holds_in_papua(reason: Json, before: jt.State, after: jt.State, events: list[Json]) -> bool:
    seat, name = before.to_move or 0, reason["code"].removeprefix("papua.merit.")
    if name in ("wins", "carries_home"):
        return after.winners is not None and (after.winners == [seat]) == (name == "wins")
    whose, space = reason.get("seat", seat), reason["space"]
    if name.startswith(("hit_", "caught_")):
        return {"type": name.split("_")[0], "seat": whose, "space": space} in events
    if name == "keeps_group":
        return _run_at(space, before) == _run_at(space, after)
    if name == "passes_god":
        return any(mover["to"] == space for mover in events[0]["movers"])
    return space in after.position()["pieces"][whose]


def _run_at(space: int, state: jt.State) -> dict[int, int]:
    """The owner of each islander in the unbroken row round this space."""
    owners = {at: seat for seat, own in enumerate(state.position()["pieces"]) for at in own if at}
    board = state.position()["options"]["board"]
    letters = BOARDS.get(board, board)
    run = {}
    for step in (-1, 1):
        at = space
        while at in owners and letters[at - 1] != "s":
            run[at], at = owners[at], at + step
    return run
