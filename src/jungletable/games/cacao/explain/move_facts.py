"""Facts about what a Cacao move does for its player, which hints show as reasons."""

from collections import Counter
from collections.abc import Callable, Iterator

from jungletable.core.game import fact
from jungletable.core.move import Event
from jungletable.games.cacao.explain import events
from jungletable.games.cacao.explain.standings import standings
from jungletable.games.cacao.rules import codes, tiles
from jungletable.games.cacao.rules.kernel import CacaoKernel
from jungletable.support.fields import Json

_STRONG_SHAPES = (2, 3, 6)  # three workers on an edge
_GAINS = ("water", "harvest", "irrigate", "cook", "sell_bars", "sell", "mine", "tree", "sun")
_SAME_GAIN = {"dig": "take", "farmer": "harvest"}


def move_facts(
    before: CacaoKernel, code: int, pick: Callable[[CacaoKernel], int]
) -> Iterator[Json]:
    """Yields the facts. `pick` chooses the rest of the turn, up to the next reveal."""
    seat, after, done = before.actor, before.clone(), list[Event]()
    move: int | None = code
    while move is not None:
        step, after.journal = after.clone(), []
        after.play(move)
        after.simplified()
        done += events.describe(step, move, after)
        in_turn = after.phase in codes.MID_TURN and after.actor >= 0
        move = pick(after) if in_turn else None
    if after.winners() == [seat]:
        yield fact("cacao.merit.wins")
    yield from map(fact, dict.fromkeys(_temples(before, after, seat)))
    yield from _gains([event for event in done if "amount" in event and event["seat"] == seat])
    for tile in dict.fromkeys(event["tile"] for event in done[1:] if event["type"] == "fill"):
        yield fact("cacao.merit.fills", tile=tile)
    for event in done:
        if event["type"] == "map":
            yield fact("cacao.merit.maps", tile=event["tile"])
        elif event["type"] == "build" and event["hut"]:
            yield fact("cacao.merit.builds", hut=event["hut"])
    yield from _thrift(before, code, after)
    fed = {e["seat"] for e in done if e["seat"] != seat and e.get("amount")}
    for rival in sorted(fed):
        yield fact("cacao.merit.feeds", seat=rival)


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


def _gains(work: list[Event]) -> Iterator[Json]:
    amounts, workers = Counter[str](), Counter[str]()
    for event in work:
        kind: str = event["type"]
        amounts[_SAME_GAIN.get(kind, kind)] += event["amount"]
        workers[kind] += event.get("workers", 0)
    for kind in ("mask", *_GAINS, "take", "emperor"):
        if amounts[kind]:
            sold = workers["sell_bars" if kind == "sell_bars" else "sell"]
            yield fact(f"cacao.merit.{kind}", amount=amounts[kind], sold=sold)


def _thrift(before: CacaoKernel, code: int, after: CacaoKernel) -> Iterator[Json]:
    seat, (verb, _, square) = before.actor, codes.unpack(code)
    if not after.hand_size[seat]:
        return
    if verb == codes.KEEP and after.cacao[seat]:
        yield fact("cacao.merit.stores", amount=after.cacao[seat])
    if verb not in (codes.PLACE, codes.OVERBUILD):
        return
    way = after.board.tile_at(square)
    waiting = sum(
        tiles.WORKERS[way * 4 + side]
        for side, step in enumerate(codes.STEP)
        if not after.board.tile_at(square + step)
    )
    if waiting > 1 and after.tiles_to_lay():
        yield fact("cacao.merit.waits", amount=waiting)
    kept = [shape for shape in _STRONG_SHAPES if after.hand_of(seat)[shape]]
    if kept and tiles.SHAPE_OF_WAY[way] not in _STRONG_SHAPES:
        yield fact("cacao.merit.saves", shape=tiles.SHAPE_NAMES[kept[-1]])
