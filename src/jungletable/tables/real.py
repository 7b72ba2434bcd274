"""A real table: its host enters what happens on the cardboard, and corrects what was wrong.

After a correction the later moves are played again as far as they stay legal. The rest wait, turn
by turn, and go on by themselves once the host has entered what is missing.
"""

from random import Random

from jungletable.core.entered_history import EnteredHistory
from jungletable.core.internals import code_of, game_of, kernel_of
from jungletable.core.move import Event
from jungletable.core.state import State
from jungletable.support.errors import NotFound
from jungletable.tables.checks import check_playing, check_version
from jungletable.tables.entries import Entered, Entry, Waiting
from jungletable.tables.errors import Conflict, NotAllowed
from jungletable.tables.table import Table

Turns = list[list[Waiting]]  # the first is the turn under way


def history_of(table: Table) -> EnteredHistory:
    if not isinstance(table.history, EnteredHistory):
        raise NotAllowed("server.not_real")
    return table.history


def enter(table: Table, token: str | None, version: int, move: str, rng: Random) -> Entry:
    table.check_creator(token)
    check_playing(table, version)
    if table.bot_due:
        raise NotAllowed("server.not_your_move")
    return entry_for(table, move, rng)


def entry_for(table: Table, move: str, rng: Random) -> Entered:
    """A person's move, a bot's, or what chance brought."""
    return _entered(table, history_of(table).copy(), move, table.waiting, rng)


def _entered(
    table: Table, history: EnteredHistory, move: str, later: Turns, rng: Random
) -> Entered:
    count = len(history.moves)
    waiting = play_on(history, move, later, table.does_routine, rng)
    return Entered(to=count, moves=history.moves_to_store(count), waiting=waiting)


def correct(table: Table, version: int, at: int, move: str | None, rng: Random) -> Entry:
    """Replaces the move with the index `at`. With no `move`, drops it and all that follows."""
    check_version(table, version)
    history = history_of(table)
    if move is None and at == len(history.moves):
        return Entered(to=at)
    before = history_before(table, at)
    if move is None:
        return Entered(to=at)
    (_, *turn), *later = moves_from(history, at, table.waiting)
    if (work := game_of(history.state).work) and not move.startswith(work.verb):
        turn = [one for one in turn if not one["move"].startswith(work.verb)]  # of other tiles
    return _entered(table, before, move, [turn, *later], rng)


def undo(table: Table, token: str | None, version: int) -> Entry:
    """Takes back the last entry that had an alternative. It works after the end too."""
    table.check_creator(token)
    check_version(table, version)
    if (at := _last_choice(table)) is None:
        raise Conflict("server.nothing_to_take_back")
    if not table.waiting:
        return Entered(to=at)
    # The moves that wait keep their turns.
    *undone, _ = moves_from(history_of(table), at, [])
    return Entered(to=at, waiting=[*([] for _ in undone), *table.waiting])


def has_entries(table: Table) -> bool:
    history = history_of(table)
    return any(map(history.is_entry, range(len(history.moves))))


def _last_choice(table: Table) -> int | None:
    history = history_of(table)
    for at in reversed(range(len(history.moves))):
        if not history.is_entry(at):
            continue
        before = history_before(table, at)
        if len(offered(table, before)) > 1 and not (
            table.does_routine and _spelt_out(before, None)
        ):
            return at
    return None


def history_before(table: Table, at: int) -> EnteredHistory:
    """The game just before a move that can be corrected."""
    history = history_of(table).copy()
    if not (0 <= at < len(history.moves) and history.is_entry(at)):
        raise NotFound("server.no_such_move")
    history.take_back(at)
    return history


def moves_from(history: EnteredHistory, at: int, waiting: Turns) -> Turns:
    """The open moves from the one at `at` on, and then those that were waiting already."""
    state, turns = history.state_at(at), Turns([[]])
    for index in range(at, len(history.moves)):
        move, turn = history.moves[index], kernel_of(state).turn
        if (actor := history.actor_of(index)) is not None:
            turns[-1].append({"actor": actor, "turn": turn, "move": move})
        state.play(move)
        if kernel_of(state).turn != turn:
            turns.append([])
    first, *rest = waiting or [[]]
    return [*turns[:-1], turns[-1] + first, *rest]


def play_on(
    history: EnteredHistory, move: str | None, waiting: Turns, does_routine: bool, rng: Random
) -> Turns:
    """Plays the move, if there is one, and all that can follow unasked. Gives what still waits."""
    turns = [*waiting]
    due = [] if move is None else _spelt_out(history, move) if does_routine else [move]
    while True:
        if not due:
            found, turns = _next_legal(history, turns)
            due = [found] if found else _spelt_out(history, None) if does_routine else []
        if not due:
            return turns if any(turns) and history.state.to_move is not None else []
        turn = kernel_of(history.state).turn
        history.enter(due.pop(0), rng)
        turns = turns[kernel_of(history.state).turn != turn :]


def asked_state(table: Table, history: EnteredHistory) -> State:
    """The position as the host is asked about it: work that is stored by hand comes whole."""
    game = game_of(history.state)
    whole = (
        game.work.question(kernel_of(history.state)) if game.work and table.does_routine else None
    )
    return history.state if whole is None else State(game, whole)


def offered(table: Table, history: EnteredHistory) -> dict[str, list[Event]]:
    state = asked_state(table, history)
    return (
        history.offered() if state is history.state else game_of(state).previews(kernel_of(state))
    )


def _spelt_out(history: EnteredHistory, move: str | None) -> list[str]:
    """The moves to store for one that was entered. For None, the work that asks nothing."""
    game, kernel = game_of(history.state), kernel_of(history.state)
    assert game.work
    if move is None:
        return [game.move(code) for code in game.work.spelt_out(kernel, None)]
    whole = game.work.question(kernel)
    if whole is None or history.is_legal(move):
        return [move]
    State(game, whole).events(move)  # raises if it is no answer there either
    return [game.move(code) for code in game.work.spelt_out(kernel, code_of(history.state, move))]


def _next_legal(history: EnteredHistory, turns: Turns) -> tuple[str | None, Turns]:
    """Within a turn it passes over answers to questions that are no longer asked."""
    kernel = kernel_of(history.state)
    for index, one in enumerate(turns[0] if turns else []):
        is_due = (one["actor"], one["turn"]) == (kernel.actor, kernel.turn)
        if is_due and history.is_legal(one["move"]):
            return one["move"], [turns[0][index + 1 :], *turns[1:]]
    return None, turns
