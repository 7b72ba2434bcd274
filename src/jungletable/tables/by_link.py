"""A game by link. Each device has a table of its own, and the links keep them in step.

A link only ever adds to a table. One that is behind it, or has gone another way, changes nothing.
"""

from dataclasses import replace
from random import Random
from typing import Literal

from jungletable.core.deal import number_of
from jungletable.core.entered_history import EnteredHistory
from jungletable.core.internals import game_of, kernel_of
from jungletable.core.linked_history import LinkedHistory
from jungletable.core.move import CHANCE
from jungletable.records import packed
from jungletable.records.packed import RESIGN, Line
from jungletable.records.reader import parse_record
from jungletable.support.errors import Refusal
from jungletable.tables.checks import check_playing
from jungletable.tables.entries import Entry, Linked, Opened, Received, TakenBack
from jungletable.tables.errors import Conflict, NotAllowed
from jungletable.tables.schemas import LinkedGame
from jungletable.tables.table import Table

Relation = Literal["ahead", "level", "behind", "apart"]  # of a link to a table


def as_linked(opened: Opened, link: Linked) -> Opened:
    """The set-up's open tiles follow from the game's id, so both sides can begin one rematch."""
    history = history_of(Table("", replace(opened, link=link, moves=[])))
    while history.state.to_move == CHANCE:
        is_secret = game_of(history.state).secret_seat(kernel_of(history.state)) is not None
        history.draw(link["seed"] if is_secret else link["id"])
    return replace(opened, link=link, moves=history.moves_to_store(0))


def history_of(table: Table) -> LinkedHistory:
    if not isinstance(table.history, LinkedHistory):
        raise NotAllowed("link.not_linked")
    return table.history


def to_send(table: Table) -> LinkedGame:
    history = history_of(table)
    assert table.opening.link
    if table.bot_due:
        raise Conflict("server.not_your_move")
    return {
        "id": table.opening.link["id"],
        "game": table.setup.game,
        "options": table.setup.options,
        "names": [seat.name or "" for seat in table.seats],
        "moves": packed.pack(history.start, _line_of(table)),
        "redealt": list(table.redealt_at),
    }


def _line_of(table: Table) -> Line:
    return packed.line_of(table.history, table.resigned_at)


def _compare(table: Table, sent: LinkedGame) -> tuple[Relation, Line]:
    history, setup = history_of(table), table.setup
    given = sent["game"], len(sent["names"]), setup.options | sent["options"]
    if given != (setup.game, setup.players, setup.options):
        return "apart", []
    own, line = _line_of(table), packed.unpack(history.start, sent["moves"])
    if own[: len(line)] != line[: len(own)]:
        return "apart", line
    return "ahead" if len(line) > len(own) else "level" if line == own else "behind", line


def receive(table: Table, sent: LinkedGame) -> tuple[Relation, Entry | None]:
    """Only a link that is ahead gives an entry."""
    relation, line = _compare(table, sent)
    return relation, _further_moves(table, sent, line) if relation == "ahead" else None


def _further_moves(table: Table, sent: LinkedGame, line: Line) -> Entry:
    """With this seat's draws filled in."""
    history, known = history_of(table).copy(), len(_line_of(table))
    moves = [move for played in line for move in played if move != RESIGN]
    has_moved = history.seat in _actors(history, moves)
    if has_moved:  # on another device, with another hand
        history = _dealt_again(table, moves)
    else:
        for move in moves[len(history.moves) :]:
            if game_of(history.state).secret_seat(kernel_of(history.state)) == history.seat:
                history.draw(history.seed)
            else:
                history.extend([move])
    moves = history.moves_to_store(0)
    told = [*sent["redealt"], *[0] * len(table.seats)]
    redealt = [max(pair) for pair in zip(table.redealt_at, told, strict=False)]
    if has_moved:
        redealt[history.seat] = len(moves)
    count = len(table.history.moves)
    entry = Received(
        before=moves[:count] if has_moved else None,
        line=_regrouped(moves[count:], line[known:]),
        names=sent["names"],
        redealt=redealt,
    )
    _check_ends_in_time(table, entry)
    return entry


def _actors(history: LinkedHistory, moves: list[str]) -> list[int]:
    """Of the moves that the history does not have yet."""
    public = EnteredHistory(history.start, moves, range(history.start.players))
    return public.actors(len(history.moves))


def _dealt_again(table: Table, moves: list[str]) -> LinkedHistory:
    """With the tiles that the seat has played, and a new hand from the others."""
    old = history_of(table)
    rng = Random(number_of(old.seed, "again", len(moves)))
    dealt = parse_record(replace(table.setup, moves=moves).text(), rng=rng)
    return LinkedHistory(old.start, list(map(str, dealt.moves)), old.seat, old.seed)


def _regrouped(moves: list[str], like: Line) -> Line:
    left = iter(moves)
    return [[move if move == RESIGN else next(left) for move in played] for played in like]


def _check_ends_in_time(table: Table, entry: Received) -> None:
    """Nobody resigns twice, and nothing follows the resignation that ends the game."""
    resigned = table.after(entry).turnout.resigned
    is_over = len(resigned) == len(table.seats) - 1
    is_twice = len(set(resigned)) < len(resigned) or len(resigned) == len(table.seats)
    if is_twice or (is_over and (table.outcome or entry.line[-1] != [RESIGN])):
        raise Refusal("link.illegal")


def last_open_choice(table: Table) -> int | None:
    """Of the device's seat, if nothing has been drawn and nobody has moved since.

    So it has shown no tile, and no link can hold it.
    """
    history = history_of(table)
    at = history.last_choice(history.seat)
    if at is None or table.to_move != history.seat or table.bot_due:
        return None
    since = map(history.actor_of, range(at, len(history.moves)))
    return at if all(actor == history.seat for actor in since) else None


def take_back(table: Table, token: str | None, version: int) -> Entry:
    table.player(token)
    check_playing(table, version)
    if (at := last_open_choice(table)) is None:
        raise Conflict("server.nothing_to_take_back")
    return TakenBack(to=at)
