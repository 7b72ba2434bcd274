"""The events that a Papua move causes, for logs, animations and previews."""

from jungletable.core.move import Event
from jungletable.games.papua.explain.groups import is_round
from jungletable.games.papua.rules import codes
from jungletable.games.papua.rules.kernel import PapuaKernel

_SENT_BACK = {codes.HIT: "hit", codes.CAUGHT: "caught", codes.STRANDED: "stranded"}


def describe(before: PapuaKernel, code: int, after: PapuaKernel) -> list[Event]:
    if code > codes.ROLL:
        return _roll(before, code - codes.ROLL, after)
    journal = sorted((kind, space, seat) for kind, seat, space, *_ in after.journal or [])
    movers = [
        {"seat": seat, "from": space, "to": space + before.die}
        for kind, space, seat in journal
        if kind == codes.MOVED
    ]
    move: Event = {"type": _kind(before, code), "seat": before.turn, "die": before.die}
    if movers:
        first, last = codes.span(code)
        forced = len(before.moves()) == 1
        move |= {"first": first, "last": last, "to": last + before.die}
        move |= {"movers": movers, "forced": forced}
    sent_back = [
        {"type": _SENT_BACK[kind], "seat": seat, "space": space}
        for kind, space, seat in journal
        if kind != codes.MOVED
    ]
    return [move, *sent_back]


def _kind(kernel: PapuaKernel, code: int) -> str:
    if code == codes.PASS:
        return "pass"
    first, last = codes.span(code)
    if first != last:
        return "block"
    if first == codes.POT:
        return "leave"
    return "solo" if is_round(kernel, first) else "single"


def _roll(before: PapuaKernel, die: int, after: PapuaKernel) -> list[Event]:
    if not before.contenders:
        return [{"type": "roll", "seat": before.turn, "die": die}]
    events: list[Event] = [{"type": "opening_roll", "seat": before.turn, "die": die}]
    if not after.contenders:
        events.append({"type": "start", "seat": after.turn})
    elif not any(after.opening_rolls):
        tied = [seat for seat in range(after.players) if (after.contenders >> seat) & 1]
        events.append({"type": "tie", "seats": tied})
    return events


def told(events: list[Event]) -> list[Event]:
    """Returns the events for a log. A winning move names the canoe, which has no number."""
    move, *rest = (event for event in events if event["type"] != "end")
    if events[-1]["type"] != "end":
        return events
    boarding = {"type": "canoe", "seat": move["movers"][-1]["seat"]}
    return [move, *rest, boarding] if move["type"] == "block" else [*rest, boarding]
