"""Names what most sets a worse Cacao turn apart from a better one.

The search has already decided which is better. The weights here are rough values in gold, and
only choose which of the differences to tell.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from jungletable.core.coaching import Difference, drawback, fact
from jungletable.games.cacao.explain.outcome import Outcome, outcome_of
from jungletable.games.cacao.explain.standings import standings
from jungletable.games.cacao.rules import codes, tiles
from jungletable.games.cacao.rules.kernel import CacaoKernel
from jungletable.support.fields import Json

_WATER_STEP, _CACAO, _SUN = 2.5, 1.5, 1.5
_TEMPLE_GOLD = 0.7  # a lead there can still be lost
_WORKER_AT = {"plantation": _CACAO, "market": 0.5, "water": _WATER_STEP, "sun": _SUN, "temple": 1.5}


class _Gap(NamedTuple):
    weight: float
    kind: str
    fact: Json


def difference(kernel: CacaoKernel, *lines: Sequence[int]) -> Difference:
    worse, better = (outcome_of(kernel.sample(0), line) for line in lines)
    is_known = not (worse.is_cut_short or better.is_cut_short)
    worse, better = worse.with_work_done(), better.with_work_done()
    misses = _largest(_own_gaps(worse, better))
    gives = _largest(_rivals_gaps(worse, better))
    main = _largest(iter([gap for gap in (misses, gives) if gap]))
    kind = _kind_of_choice(worse, better) or (main.kind if main else _kind_of_tile(worse, better))
    if not is_known:  # the figures depend on a tile that is still to be drawn
        return Difference(kind, None, gives.fact if gives else None)
    told = (
        gap.fact if gap and main and 3 * gap.weight >= main.weight else None
        for gap in (misses, gives)
    )
    return Difference(kind, *told)


def _largest(gaps: Iterator[_Gap]) -> _Gap | None:
    return max((gap for gap in gaps if gap.weight > 0), key=lambda gap: gap.weight, default=None)


def _kind_of_choice(worse: Outcome, better: Outcome) -> str | None:
    """Returns the kind, if it follows from the first move in which the lines differ."""
    pairs = zip(worse.line, better.line, strict=False)
    moves = next((pair for pair in pairs if pair[0] != pair[1]), ())
    verbs = {codes.unpack(move)[0] for move in moves}
    if codes.OVERBUILD in verbs:
        return "overbuilding"
    if verbs & {codes.FILL, codes.MAP}:
        return "fills"
    return None if codes.PLACE in verbs else "selling"


def _kind_of_tile(worse: Outcome, better: Outcome) -> str:
    shapes = {tiles.SHAPE_OF_WAY[plan.laid[1]] for plan in (worse, better) if plan.laid}
    return "saving-tiles" if len(shapes) > 1 else "blocking"


def _own_gaps(worse: Outcome, better: Outcome) -> Iterator[_Gap]:
    seat, low, high = worse.seat, worse.after, better.after
    has_future = bool(high.hand_size[seat])
    temples = _temple_gold(better, seat) - _temple_gold(worse, seat)
    gold, cacao = high.gold[seat] - low.gold[seat], high.cacao[seat] - low.cacao[seat]
    goods = gold + _CACAO * cacao * has_future  # a sale gains only what it brings over the cacao
    water, suns = high.water[seat] - low.water[seat], high.sun[seat] - low.sun[seat]
    score, waiting = high.scores()[seat] - low.scores()[seat], better.waiting - worse.waiting
    gaps = [
        ("water", "water", water, _WATER_STEP * water),
        ("temples", "temples", temples, _TEMPLE_GOLD * temples),
        ("selling", "gold", gold, min(gold, goods)),
        ("selling", "cacao", cacao, min(_CACAO * cacao * has_future, goods)),
        ("suns", "sun", suns, _SUN * suns),
        ("saving-tiles", "tile", 1, (worse.crew - better.crew) * 1.2 * has_future),
        ("fills", "waits", waiting, 0.4 * waiting),
        (
            "selling",
            "score",
            score,
            0.1 * score,
        ),  # huts, masks, and a sale that paid less than usual
    ]
    for kind, name, amount, weight in gaps:
        yield _Gap(weight, kind, fact(f"cacao.more.{name}", amount=amount))


def _rivals_gaps(worse: Outcome, better: Outcome) -> Iterator[_Gap]:
    for rival in worse.rivals:
        more = _wealth(worse.after, rival) - _wealth(better.after, rival)
        yield _Gap(more / len(worse.rivals), "fills", drawback("cacao.more.feeds", seat=rival))
        gold = _temple_gold(worse, rival) - _temple_gold(better, rival)
        told = drawback("cacao.more.rivals_temples", seat=rival, amount=gold)
        yield _Gap(_TEMPLE_GOLD * gold / len(worse.rivals), "temples", told)
    following = (worse.before.turn + 1) % worse.before.players
    if following != worse.seat and worse.after.hand_size[following]:
        more = _best_square(worse.after) - _best_square(better.after)
        yield _Gap(more / len(worse.rivals), "blocking", drawback("cacao.more.opens"))


def _temple_gold(plan: Outcome, seat: int) -> int:
    gold: int = standings(plan.after)["parts"][seat]["temples"]
    return gold


def _wealth(kernel: CacaoKernel, seat: int) -> float:
    goods = _CACAO * kernel.cacao[seat] + _SUN * kernel.sun[seat]
    return kernel.gold[seat] + _WATER_STEP * kernel.water[seat] + goods


def _best_square(kernel: CacaoKernel) -> float:
    """Returns the most that one worker on each side would gain on any free square."""
    board = kernel.board
    jungle = filter(codes.is_jungle, board.laid())
    beside = {square + step for square in jungle for step in codes.STEP}
    values = (
        sum(_worker_value(board.tile_at(square + step)) for step in codes.STEP)
        for square in beside
        if not board.tile_at(square)
    )
    return max(values, default=0)


def _worker_value(code: int) -> float:
    tile = tiles.JUNGLE[min(code, tiles.GEMMINE)]
    return _WORKER_AT.get(tile.kind, 1) * max(1, tile.yields) if code else 0
