"""Facts about what a line of Cacao moves does for its player, which hints show as reasons.

Each fact is true once exactly that line has been played.
"""

from collections.abc import Iterator, Sequence

from jungletable.core.coaching import drawback, fact
from jungletable.games.cacao.explain.outcome import Outcome, outcome_of
from jungletable.games.cacao.explain.standings import standings
from jungletable.games.cacao.rules import codes, tiles
from jungletable.games.cacao.rules.kernel import CacaoKernel
from jungletable.support.fields import Json

_STRONG_CREW = 3  # workers on one edge
_STRONG_SHAPES = (2, 3, 6, 7)
_GAINS = (
    "mask",
    "water",
    "harvest",
    "irrigate",
    "cook",
    "sell_bars",
    "sell",
    "mine",
    "tree",
    "sun",
    "take",
    "emperor",
)


def move_facts(kernel: CacaoKernel, line: Sequence[int]) -> list[Json]:
    return list(_facts(outcome_of(kernel.sample(0), line)))


def _facts(plan: Outcome) -> Iterator[Json]:
    if plan.after.winners() == [plan.seat]:
        yield fact("cacao.merit.wins")
    yield from map(fact, dict.fromkeys(_temples(plan.before, plan.after, plan.seat)))
    gains = plan.gains(plan.seat)
    for kind in filter(gains.get, _GAINS):
        sold = plan.total("sell_bars" if kind == "sell_bars" else "sell", "workers")
        yield fact(f"cacao.merit.{kind}", amount=gains[kind], sold=sold)
    yield from _pieces(plan)
    if plan.after.hand_size[plan.seat]:
        yield from _thrift(plan)
    yield from _drawbacks(plan)


def _temples(before: CacaoKernel, after: CacaoKernel, seat: int) -> Iterator[str]:
    earlier = standings(before)["temples"]
    for square, temple in standings(after)["temples"].items():
        old = earlier.get(square, {"workers": [0] * after.players})["workers"]
        new = temple["workers"]
        if new[seat] <= old[seat]:
            continue
        rival = max(new[:seat] + new[seat + 1 :])
        if new[seat] > rival:
            led = old[seat] > max(old[:seat] + old[seat + 1 :])
            yield "cacao.merit.holds_temple" if led else "cacao.merit.leads_temple"
        elif new[seat] == rival:
            yield "cacao.merit.ties_temple"
        elif temple["gold"][seat]:
            yield "cacao.merit.second_at_temple"


def _pieces(plan: Outcome) -> Iterator[Json]:
    for event in plan.events:
        if event["type"] == "map":
            yield fact("cacao.merit.maps", tile=event["tile"])
        elif event["type"] == "build" and event["hut"]:
            yield fact("cacao.merit.builds", hut=event["hut"])
    if plan.is_cut_short:
        yield fact("cacao.merit.draws")
    for tile in dict.fromkeys(event["tile"] for event in plan.events if event["type"] == "fill"):
        yield fact("cacao.merit.fills", tile=tile)


def _thrift(plan: Outcome) -> Iterator[Json]:
    seat, after = plan.seat, plan.after
    if any(event["type"] == "keep" for event in plan.events) and after.cacao[seat]:
        yield fact("cacao.merit.stores", amount=after.cacao[seat])
    if plan.waiting > 1:
        yield fact("cacao.merit.waits", amount=plan.waiting)
    kept = [shape for shape in _STRONG_SHAPES if after.hand_of(seat)[shape]]
    if kept and 0 < plan.crew < _STRONG_CREW:
        yield fact("cacao.merit.saves", shape=tiles.SHAPE_NAMES[kept[0]])


def _drawbacks(plan: Outcome) -> Iterator[Json]:
    before, after, seat = plan.before, plan.after, plan.seat
    was, now = (standings(kernel)["parts"] for kernel in (before, after))
    for rival in plan.rivals:
        if (gold := now[rival]["temples"] - was[rival]["temples"]) > 0:
            yield drawback("cacao.merit.gives_temple", seat=rival, amount=gold)
    if plan.laid or before.phase == codes.FILLING:
        work = [e for e in plan.with_work_done().events if "side" in e and e["amount"]]
        fed = [event["seat"] for event in sorted(work, key=lambda event: -event["amount"])]
        for rival in dict.fromkeys(other for other in fed if other != seat):
            yield drawback("cacao.merit.feeds", seat=rival)
    if lost := plan.total("harvest", "lost"):
        yield drawback("cacao.merit.wastes", amount=lost)
    if not after.hand_size[seat]:
        return
    if any(event["type"] == "overbuild" and "free" not in event for event in plan.events):
        yield drawback("cacao.merit.spends_sun")
    if plan.crew >= _STRONG_CREW:
        yield drawback("cacao.merit.spends_tile")
