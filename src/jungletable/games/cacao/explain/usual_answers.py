"""The answers to the work's questions that a preview assumes, and that the page offers first."""

from collections import defaultdict

from jungletable.games.cacao.modules.kernel import ModuleKernel
from jungletable.games.cacao.rules import codes
from jungletable.games.cacao.rules.kernel import CacaoKernel

ASKING = (codes.WORKING, codes.TAKING)
_AT_MINES = (codes.TAKE, codes.USE_GEMS)


def usual_answers(kernel: CacaoKernel) -> list[int]:
    """Returns one move for each question that is open: what to keep, an edge, or a gem mine."""
    if kernel.phase not in ASKING:
        return []
    return [usual_answer(kernel, answers) for answers in questions(kernel.moves())]


def finish_work(kernel: CacaoKernel) -> None:
    """Fills no more squares, and lets every seat give its usual answers."""
    kernel.skip_filling()
    while kernel.phase in ASKING:
        kernel.play(usual_answer(kernel, questions(kernel.moves())[0]))


def usual_answer(kernel: CacaoKernel, answers: list[int]) -> int:
    if isinstance(kernel, ModuleKernel):
        return max(answers, key=lambda code: _worth(kernel, code))
    return answers[-1] if kernel.manual else answers[0]  # the most workers, or the least kept


def questions(moves: list[int]) -> list[list[int]]:
    found = defaultdict[object, list[int]](list)
    for code in moves:
        verb, _, square = codes.unpack(code)
        is_at_edge = verb not in (codes.KEEP, codes.TAKE)
        found[codes.unpack_edge(code)[:2] if is_at_edge else square].append(code)
    return list(found.values())


def _worth(kernel: ModuleKernel, code: int) -> tuple[int, ...]:
    """Gold counts first, then bars, cacao and water, so that a preview shows what a tile can do."""
    seat, after = kernel.actor, _after(kernel, code)
    if codes.unpack(code)[0] in _AT_MINES:
        return 1, *_haul(after, seat)
    return 0, after.gold[seat], after.bars[seat], after.cacao[seat], after.water[seat]


def _haul(kernel: ModuleKernel, seat: int) -> tuple[int, int, int]:
    """The most masks, colours and gems that a seat can hold once it has been to its other mines."""
    if kernel.actor == seat and kernel.phase in ASKING:
        digs = [code for code in kernel.moves() if codes.unpack(code)[0] in _AT_MINES]
        if digs:
            return max(_haul(_after(kernel, code), seat) for code in questions(digs)[0])
    held = kernel.gems.held_by(seat)
    return len(kernel.gems.masks_of(seat)), sum(map(bool, held)), sum(held)


def _after(kernel: ModuleKernel, code: int) -> ModuleKernel:
    after = kernel.clone()
    after.journal = None
    after.play(code)
    return after
