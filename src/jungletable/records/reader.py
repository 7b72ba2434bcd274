"""Reads a record as people really type it, and checks it by playing it."""

import os
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from functools import lru_cache
from itertools import chain, islice
from random import Random

from jungletable.core.internals import kernel_of, play_typed
from jungletable.core.state import State
from jungletable.games import GAMES
from jungletable.records.headers import (
    AFTER_MOVES,
    KNOWN,
    Header,
    empty_record,
    near_option,
    read_places,
    split_header,
    typed_value,
    unquoted,
)
from jungletable.records.lines import (
    Line,
    check_length,
    is_stand_in,
    lines_of,
    number_of,
    with_line_feeds,
)
from jungletable.records.moves import typed_moves
from jungletable.records.positions import STARTS_POSITION, position_file
from jungletable.records.record import COMMENT_SIGNS, Record
from jungletable.records.titles import check_title
from jungletable.support import files
from jungletable.support.errors import Refusal, locate, located
from jungletable.support.fields import Field
from jungletable.support.messages import say
from jungletable.support.text import plain, printable, quoted

_MAX_TITLE_LINES = 3
_MAX_TITLE = 200  # letters of each
_LOOK_AHEAD = 1000  # moves; a game with secrets has fewer


class TooManyMoves(Refusal):
    """A record is longer than its reader allows. `details["most"]` is the limit."""


def read_record(
    path: str | os.PathLike[str], *, rng: Random | None = None, encoding: str | None = None
) -> Record:
    """Reads a record file. A bad one raises a `ValueError` that names file, line and rule."""
    return parse_record(files.read_bytes(path), name=os.fspath(path), rng=rng, encoding=encoding)


def parse_record(
    content: str | bytes, *, name: str = "", rng: Random | None = None, encoding: str | None = None
) -> Record:
    """Reads a record's text or bytes, whose `encoding` is detected unless it is given.

    A guess at it is logged, and kept as `assumed_encoding`. `rng` deals the tiles that the record
    leaves unknown.
    """
    record = parse_limited(content, None, name=name, rng=rng, encoding=encoding)
    if record.assumed_encoding:
        file = printable(name) or "The record"
        note = say("en", "file.assumed", file=file, name=record.assumed_encoding)
        import logging  # slow to import

        logging.getLogger("jungletable").warning("%s Pass encoding= to choose another.", note)
    return record


def parse_limited(
    content: str | bytes,
    max_moves: int | None,
    *,
    name: str = "",
    rng: Random | None = None,
    encoding: str | None = None,
) -> Record:
    """As `parse_record`, but raises `TooManyMoves` before it replays more than `max_moves`."""
    if not (rng is None or hasattr(rng, "random")):
        raise Field(rng, "rng").refuse("field.not_rng")
    with located(file=name) if name else nullcontext():
        decoded = files.decode(content, encoding)
        with decoded.naming_encoding():
            record = _parse(with_line_feeds(decoded.text), max_moves, rng or Random(0))
    record.assumed_encoding = decoded.assumed
    return record


def _parse(text: str, max_moves: int | None, rng: Random) -> Record:
    record, moves = _read(text)
    # The rest is read as it is played, so that a long file fails at its first fault.
    first = list(islice(moves, max(_LOOK_AHEAD, (max_moves or 0) + 1)))
    _check_count(len(first), max_moves)
    _play(record, chain(first, moves), [move for _, move in first], rng)
    _check_count(len(record.moves), max_moves)  # with the draws that were left out
    return record


def _check_count(count: int, max_moves: int | None) -> None:
    if max_moves is not None and count > max_moves:
        raise TooManyMoves("record.too_many_moves", most=max_moves)


def _read(text: str) -> tuple[Record, Iterator[tuple[Line, str]]]:
    """The record that the headers describe, and its moves still to be read."""
    lines = lines_of(text)
    titles: list[Line] = []
    headers: dict[str, Header] = {}
    for line in lines:
        if not (titles or headers) and STARTS_POSITION.match(text, line.start("text")):
            return position_file(text), iter(())
        with located(line=(number := number_of(line))):
            header = split_header(line["text"])
            if header and _is_header(header[0], line, headers):
                name, value = header
                if not titles and _was_title(name, headers):
                    del headers[name]
                    titles.append(next(lines_of(text)))
                _check_header(name, headers)
                headers[name] = Header(number, value)
                continue
        if headers:
            lines = chain([line], lines)
            break
        titles.append(line)
        if len(titles) > _MAX_TITLE_LINES:
            break
    record = _titled_record(titles, headers)
    return record, _moves(record, lines, headers)


def _is_header(name: str, line: Line, headers: dict[str, Header]) -> bool:
    """A misspelt option must not pass for a title, nor a misspelt header for a move."""
    if name in KNOWN:
        return True
    if not headers:
        return near_option(name) is not None
    has_colon = ":" in plain(line["move"][:_MAX_TITLE])
    return has_colon and name[:1].isalpha()


def _was_title(name: str, headers: dict[str, Header]) -> bool:
    """Whether the first line, such as "Game: Friday night", only looked like this header."""
    if name != next(iter(headers), None):
        return False
    value = headers[name].value
    return " " in value or not str(typed_value(value)).isascii()


def _check_header(name: str, headers: dict[str, Header]) -> None:
    if name not in KNOWN:
        raise Refusal("record.unknown_header", got=quoted(name), known=", ".join(KNOWN))
    if name in headers:
        raise Refusal("record.header_twice", name=name, first=headers[name].line)


def _titled_record(titles: list[Line], headers: dict[str, Header]) -> Record:
    texts = [_title(line) for line in titles]
    if titles and not headers.keys() & {"game", "position"}:
        raise locate(
            Refusal("record.not_understood", got=quoted(texts[0])), line=number_of(titles[0])
        )
    record = empty_record(headers)
    for line, text in zip(titles, texts, strict=True):
        with located(line=number_of(line)):
            check_title(text, record, headers)
    record.title = record.title or " ".join(texts)
    return record


def _title(line: Line) -> str:
    text = line["text"][:_MAX_TITLE]
    for sign in COMMENT_SIGNS:
        text = text.partition(sign)[0]
    return text.strip().rstrip(",;")


def _moves(
    record: Record, lines: Iterator[Line], headers: dict[str, Header]
) -> Iterator[tuple[Line, str]]:
    """Ends with the first line that is not understood, which the game then refuses by name."""
    game, first = GAMES[record.game], None

    @lru_cache(maxsize=1024)
    def moves_in(typed: str) -> tuple[str, ...] | None:
        check_length(typed := typed.strip())
        return typed_moves(game, typed)

    for line in lines:
        first = first or line
        try:
            if moves := moves_in(line["move"]):
                for move in moves:
                    yield line, move
            elif (header := split_header(line["text"])) and _is_header(header[0], line, headers):
                _check_header(header[0], headers)
                if header[0] not in AFTER_MOVES:
                    raise Refusal("record.late_header", name=header[0], first=number_of(first))
                headers[header[0]] = Header(number_of(line), header[1])
                if header[0] == "result":
                    record.result = unquoted(header[1])
                else:
                    record.places = read_places(header[1], record.players)
            else:
                yield line, plain(line["move"].strip())
                return
        except Refusal as refusal:
            raise locate(refusal, line=number_of(line)) from None


def _play(record: Record, moves: Iterable[tuple[Line, str]], first: list[str], rng: Random) -> None:
    game, state = GAMES[record.game], _start(record, first, rng)
    has_named = False  # whether the secret moves since the last open one name a tile
    stand_ins = list[int]()
    for index, (line, move) in enumerate(moves):
        try:
            while game.has_secrets and (seat := game.secret_seat(kernel_of(state))) is not None:
                guess = game.guess_move(kernel_of(state), first[index : index + _LOOK_AHEAD], rng)
                if guess is None:
                    has_named = True
                    record.moves.append(play_typed(state, move))
                    break
                guessed, stands_for_line = guess
                if has_named and not stands_for_line:
                    raise Refusal("record.some_draws", unknown=game.concealed(seat)[0])
                record._guesses[len(record.moves)], record.guessed = guessed, True
                record.moves.append(play_typed(state, guessed))
                if stands_for_line:
                    break
            else:
                has_named = False
                if is_stand_in(line):
                    stand_ins.append(len(record.moves))
                record.moves.append(play_typed(state, move))
        except Refusal as refusal:
            raise locate(refusal, line=number_of(line)) from None
    record.stand_ins = tuple(stand_ins)


def _start(record: Record, lines: list[str], rng: Random) -> State:
    if record.position is not None:
        game = GAMES[record.game]
        setup = game.read_setup(Field(record.players), Field(record.options))
        kernel = game.read_position(setup, Field(record.position), [])
        record.guessed |= game.guess_start(kernel, lines[:_LOOK_AHEAD], rng)
        record.position = game.position(kernel, range(record.players))
    return record.start()
