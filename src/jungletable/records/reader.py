"""Reads a record as people really type it, and checks it by playing it."""

import json
import os
import re
from contextlib import nullcontext
from difflib import get_close_matches
from random import Random

from jungletable.core.errors import Refusal, located
from jungletable.core.fields import Field
from jungletable.core.state import State
from jungletable.core.text import plain, quoted
from jungletable.games import GAMES
from jungletable.records import files
from jungletable.records.headers import KNOWN, OPTIONS, Header, empty_record, position_record
from jungletable.records.record import COMMENT_SIGNS, Record

_HEADER = re.compile(rf"([^:：{COMMENT_SIGNS}]{{1,200}})[:：](.*)", re.DOTALL)
_COMMENT = re.compile(f"[{COMMENT_SIGNS}]")
_POSITION = re.compile(r'\s*\{\s*"')  # a file that is only a position is a record with no moves
_AROUND_JSON = re.compile("^(?:```|//|#).*", re.MULTILINE)  # a code fence or a comment
_MOST_TITLE_LINES = 3
_LOOK_AHEAD = 1000  # moves; a game with secrets has fewer


class TooManyMoves(Refusal):
    """A record is longer than its reader allows. `details["most"]` is the limit."""


def read_record(path: str | os.PathLike[str], *, rng: Random | None = None) -> Record:
    """Reads a record file. A bad one raises a `ValueError` that names file, line and rule."""
    return parse_record(files.read_bytes(path), name=os.fspath(path), rng=rng)


def parse_record(content: str | bytes, *, name: str = "", rng: Random | None = None) -> Record:
    """Reads a record's text or bytes. `rng` deals the tiles that the record leaves unknown."""
    return parse_limited(content, files.MOST_BYTES, name=name, rng=rng)


def parse_limited(
    content: str | bytes, max_moves: int, *, name: str = "", rng: Random | None = None
) -> Record:
    """As `parse_record`, but raises `TooManyMoves` before it replays more than `max_moves`."""
    with located(file=name) if name else nullcontext():
        text, moves = files.decode(content), dict[int, str]()
        if _POSITION.match(bare := _AROUND_JSON.sub("", text)):
            record = position_record(_json(bare))
        else:
            title, headers, moves = _split(text, max_moves)
            record = empty_record(headers)
            record.title = record.title or title
        _play(record, moves, rng or Random(0))
        _check_count(len(record.moves), max_moves)  # with the draws that were left out
    return record


def _check_count(count: int, max_moves: int) -> None:
    if count > max_moves:
        raise TooManyMoves("record.too_many_moves", most=max_moves)


def _json(text: str) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise Refusal("record.not_json")._at(line=error.lineno) from None
    except (ValueError, RecursionError):
        raise Refusal("record.not_json") from None


def _split(text: str, max_moves: int) -> tuple[str, dict[str, Header], dict[int, str]]:
    """The title, the headers, and the moves by their line."""
    title: list[str] = []
    headers: dict[str, Header] = {}
    moves: dict[int, str] = {}
    for number, line in enumerate(re.split(r"\r*\n|\r", text), 1):
        if not line:
            continue
        header = _HEADER.fullmatch(line)
        name = plain(header[1]) if header else ""
        # A misspelt option must not pass for a title: the game would be read under other rules.
        if header and (headers or name in KNOWN or get_close_matches(name, OPTIONS, cutoff=0.8)):
            first = headers.get(name)
            if first and first is next(iter(headers.values())) and " " in first.value and not title:
                title.append(headers.pop(name).value)  # such as "Game: Friday night"
            with located(line=number):
                _check_header(name, headers, moves)
                headers[name] = Header.read(number, header[2])
        elif typed := _COMMENT.split(line, 1)[0].strip():
            if headers:
                moves[number] = plain(typed)
                _check_count(len(moves), max_moves)
            elif len(title) < _MOST_TITLE_LINES:
                title.append(typed[:200])
            else:
                raise Refusal("record.missing_header", name="game")
    return " ".join(title), headers, {number: move for number, move in moves.items() if move}


def _check_header(name: str, headers: dict[str, Header], moves: dict[int, str]) -> None:
    if name not in KNOWN:
        raise Refusal("record.unknown_header", got=quoted(name), known=", ".join(KNOWN))
    if name in headers:
        raise Refusal("record.header_twice", name=name, first=headers[name].line)
    if moves and name != "result":
        raise Refusal("record.late_header", name=name, first=min(moves))


def _play(record: Record, moves: dict[int, str], rng: Random) -> None:
    game, lines = GAMES[record.game], list(moves.values())
    state = _start(record, lines, rng)

    def play(move: str) -> None:
        record.moves.append(state._play_typed(move))

    for index, (number, move) in enumerate(moves.items()):
        with located(line=number):
            stands_for_line = False
            while not stands_for_line and game.secret_seat(state._kernel) is not None:
                guess = game.guess_move(state._kernel, lines[index : index + _LOOK_AHEAD], rng)
                if guess is None:
                    break
                record._guesses[len(record.moves)] = guess[0]
                play(guess[0])
                record.guessed, stands_for_line = True, guess[1]
            if not stands_for_line:
                play(move)


def _start(record: Record, lines: list[str], rng: Random) -> State:
    if record.position is not None:
        game = GAMES[record.game]
        table = game.read_table(Field(record.players), Field(record.options))
        kernel = game.read_position(table, Field(record.position), [])
        record.guessed |= game.guess_start(kernel, lines[:_LOOK_AHEAD], rng)
        record.position = game.position(kernel, range(record.players))
    return record.start()
