"""Work that is stored edge by edge, once someone forgot theirs, and still asked for whole."""

from jungletable.games.cacao.explain.usual_answers import ASKING
from jungletable.games.cacao.formats.move_fields import move_fields
from jungletable.games.cacao.formats.notation import pack_use
from jungletable.games.cacao.rules import codes, tiles
from jungletable.games.cacao.rules.kernel import CacaoKernel


def is_due(kernel: CacaoKernel) -> bool:
    return kernel.phase in ASKING


def answers(kernel: CacaoKernel) -> list[int]:
    return sorted(kernel.moves(), key=lambda code: -move_fields(code)["workers"])


def question(kernel: CacaoKernel) -> CacaoKernel | None:
    """The same position with automatic work, if that would ask the actor what to keep."""
    if not _is_by_hand(kernel):
        return None
    auto = kernel.clone().simplified()
    return auto if (auto.phase, auto.actor) == (codes.WORKING, kernel.actor) else None


def spelt_out(kernel: CacaoKernel, answer: int | None) -> list[int]:
    """What automatic work does for the actor, edge by edge, with this answer if it asks.

    Gems are left to be chosen.
    """
    if not _is_by_hand(kernel) or (answer is None and question(kernel)):
        return []
    auto, uses = kernel.clone(), []
    auto.journal = []
    auto.simplified()
    if answer is not None:
        auto.play(answer)
    for kind, seat, edge, use, _, _ in auto.journal:
        if (kind, seat) == (codes.USE, kernel.actor):
            square, side, _, tile = codes.unpack_edge(edge)
            uses.append(pack_use(square, side, tile, use))
    used = [codes.unpack_edge(use)[:2] for use in uses]
    for edge in kernel.pending_edges():
        square, side, _, tile = codes.unpack_edge(edge)
        if (square, side) not in used and tile < tiles.GEMMINE:
            uses.append(pack_use(square, side, tile, 0))
    return uses


def _is_by_hand(kernel: CacaoKernel) -> bool:
    return kernel.manual and kernel.phase == codes.WORKING
