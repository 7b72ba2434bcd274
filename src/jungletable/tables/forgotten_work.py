"""Someone at a real table forgot to work.

Automatic work cannot be left out. So the first time, the whole game is written anew with each
piece of work as a move, and the table goes on asking only what automatic work would ask.
"""

from dataclasses import replace
from random import Random

from jungletable.core.entered_history import EnteredHistory
from jungletable.core.game import Work
from jungletable.core.internals import game_of, kernel_of
from jungletable.core.kernel import Kernel
from jungletable.core.state import State
from jungletable.support.errors import NotFound
from jungletable.tables import real
from jungletable.tables.checks import check_version
from jungletable.tables.entries import Entered
from jungletable.tables.table import Table


def set_forgotten(
    table: Table, version: int, at: int, seat: int, is_forgotten: bool, rng: Random
) -> Entered:
    """In the turn that has the move `at`. The later moves stay as far as they are legal."""
    check_version(table, version)
    history = real.history_of(table)
    work = game_of(history.state).work
    if work is None or not 0 <= at < len(history.moves) or seat not in table.seats.people:
        raise NotFound("server.no_such_work")
    options, places = table.setup.options | work.by_hand, [*range(len(history.moves))]
    is_new = options != table.setup.options
    if is_new:
        start = replace(table.setup, options=options).start()
        moves, places = _by_hand(history, start, work)
        history = EnteredHistory(start, moves, table.seats.people)
    first = _first_work(history, places[at], seat, work)
    turn, *later = real.moves_from(history, first, table.waiting)
    before = history.copy()
    before.take_back(first)
    others = [one for one in turn if one["actor"] != seat or not _is_work(one["move"], history)]
    while is_forgotten and _works(before.state, seat, work):
        before.enter(game_of(before.state).move(work.answers(kernel_of(before.state))[-1]), rng)
    has_passed = kernel_of(before.state).turn != kernel_of(history.state_at(first)).turn
    waiting = real.play_on(before, None, later if has_passed else [others, *later], True, rng)
    to = 0 if is_new else first
    moves = before.moves_to_store(to)
    return Entered(to=to, moves=moves, waiting=waiting, options=options if is_new else None)


def _is_work(move: str, history: EnteredHistory) -> bool:
    game = game_of(history.state)
    return game.work is not None and move.split()[0] == game.work.verb


def _works(state: State, seat: int, work: Work[Kernel]) -> bool:
    return state.to_move == seat and work.is_due(kernel_of(state))


def _first_work(history: EnteredHistory, at: int, seat: int, work: Work[Kernel]) -> int:
    """How many moves come before the seat's work, looking from `at` to the end of that turn."""
    state = history.state_at(at)
    turn = kernel_of(state).turn
    for index in range(at, len(history.moves) + 1):
        if kernel_of(state).turn != turn:
            break
        if _works(state, seat, work):
            return index
        if index < len(history.moves):
            state.play(history.moves[index])
    raise NotFound("server.no_such_work")


def _by_hand(
    history: EnteredHistory, start: State, work: Work[Kernel]
) -> tuple[list[str], list[int]]:
    """The same game from that start, and where each of the old moves stands in it.

    Work that is still being asked about is left open.
    """
    old, new, moves, places = history.start.copy(), start.copy(), list[str](), list[int]()
    for move in history.moves:
        places.append(len(moves))
        if not work.is_due(kernel_of(old)):
            new.play(move)
            moves.append(move)
        old.play(move)
        if not work.is_due(kernel_of(old)):
            found = _work_towards(new, _holdings(old), work, set())
            assert found is not None, "automatic work reaches only what work by hand can"
            for answer in found:
                new.play(answer)
            moves += found
    return moves, places


def _work_towards(
    state: State, goal: object, work: Work[Kernel], seen: set[str]
) -> list[str] | None:
    if not work.is_due(kernel_of(state)):
        return [] if _holdings(state) == goal else None
    for move in map(game_of(state).move, work.answers(kernel_of(state))):
        after = state.copy()
        after.play(move)
        if (key := str(after.position())) not in seen:
            seen.add(key)
            if (rest := _work_towards(after, goal, work, seen)) is not None:
                return [move, *rest]
    return None


def _holdings(state: State) -> object:
    position = state.position()
    return position["seats"], position["jungle"]
