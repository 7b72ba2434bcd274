"""Explains why a move is illegal. Only the kernel decides whether it is."""

from jungletable.core.errors import IllegalMove
from jungletable.core.move import CHANCE
from jungletable.games.papua.explain.groups import groups, is_round, owners
from jungletable.games.papua.rules.codes import PASS, POT, ROLL, span
from jungletable.games.papua.rules.kernel import PapuaKernel


def why_not(kernel: PapuaKernel, code: int) -> IllegalMove:
    if kernel.actor == CHANCE:
        return IllegalMove("papua.roll_first")
    if code > ROLL:
        return IllegalMove("papua.rolled_already", die=kernel.die)
    if code == PASS:
        return IllegalMove("papua.must_move")
    first, last = span(code)
    seats = owners(kernel)
    if last >= kernel.track.canoe:
        return IllegalMove("papua.no_such_space", space=last)
    for space in range(first, last + 1):
        if space != POT and space not in seats:
            return IllegalMove("papua.space_empty", space=space)
    return _alone(kernel, first) if first == last else _block(kernel, first, last)


def _alone(kernel: PapuaKernel, space: int) -> IllegalMove:
    end = space + kernel.die
    if space == POT and POT not in kernel.pieces()[kernel.turn]:
        return IllegalMove("papua.pot_empty")
    if space != POT and owners(kernel)[space] != kernel.turn:
        return IllegalMove("papua.not_own", space=space)
    if is_round(kernel, space) and not any(space in group for group in groups(kernel)):
        return IllegalMove("papua.needs_company", space=space)
    if end > kernel.track.canoe:
        return _overshoot(kernel, space)
    if not is_round(kernel, space):
        return IllegalMove("papua.single_jumps_god", space=_god_after(kernel, space))
    if not is_round(kernel, end):
        return IllegalMove("papua.solo_to_square", space=end)
    if kernel.track.letters[end - 1] == "c":
        return IllegalMove("papua.solo_to_cannibal", space=end)
    return IllegalMove("papua.solo_ends_alone", space=end)


def _block(kernel: PapuaKernel, first: int, last: int) -> IllegalMove:
    seats = owners(kernel)
    spaces = range(first, last + 1)
    for space in spaces:
        if not is_round(kernel, space):
            return IllegalMove("papua.block_on_square", space=space)
    colours = {seats[space] for space in spaces}
    if kernel.turn not in colours:
        return IllegalMove("papua.block_without_own", space=first)
    if len(colours) == 1:
        return IllegalMove("papua.block_one_colour", space=first)
    if kernel.family and spaces not in groups(kernel):
        return IllegalMove("papua.family_whole_group", space=first)
    if last + kernel.die > kernel.track.canoe:
        return _overshoot(kernel, last)
    return IllegalMove("papua.block_jumps_god", space=_god_after(kernel, last))


def _overshoot(kernel: PapuaKernel, space: int) -> IllegalMove:
    return IllegalMove("papua.overshoots", space=space, needed=kernel.track.canoe - space)


def _god_after(kernel: PapuaKernel, space: int) -> int:
    return kernel.track.letters.index("g", space) + 1
