"""The headers of a record file."""

import json
import re
from typing import NamedTuple

from jungletable.core.errors import Refusal, located
from jungletable.core.fields import Field
from jungletable.core.messages import LANGUAGES, say
from jungletable.core.move import Json
from jungletable.core.text import plain, quoted
from jungletable.games import GAMES, find_game, start_game
from jungletable.records.record import COMMENT_SIGNS, FORMAT, NAME_SEPARATORS, Record

OPTIONS = [name for game in GAMES.values() for name in game.defaults]
_TEXTS = ("title", "date", "result")
KNOWN = ("format", "game", "players", *OPTIONS, "names", "seats", *_TEXTS, "hands", "position")
_QUOTED = r'"(?:[^"\\]|\\.)*+"'
_NAME = re.compile(
    rf"\s*+({_QUOTED}(?=\s*(?:[{NAME_SEPARATORS}]|$))|[^{NAME_SEPARATORS}]*)\s*+(.?)"
)
_BEFORE_COMMENT = re.compile(rf"(?:{_QUOTED}|[^{COMMENT_SIGNS}])*")
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
LONGEST_HEADER = 20_000  # letters; a full position takes under 5,000


class Header(NamedTuple):
    line: int
    value: str

    @classmethod
    def read(cls, line: int, typed: str) -> "Header":
        if len(typed) > LONGEST_HEADER:
            raise Refusal("record.long_header", most=LONGEST_HEADER)
        kept = _BEFORE_COMMENT.match(typed)
        return cls(line, kept[0].strip() if kept else "")


def empty_record(headers: dict[str, Header]) -> Record:
    """The record that the headers describe, with no moves yet."""
    if header := headers.get("format"):
        with located(line=header.line):
            if typed_value(header.value) != FORMAT:
                raise Refusal("record.format", got=quoted(header.value), known=FORMAT)
    record = _from_position(headers) if "position" in headers else _from_table(headers)
    for name in filter(headers.__contains__, ("names", "seats")):
        with located(line=headers[name].line):
            setattr(record, name, _names(headers[name].value.rstrip(NAME_SEPARATORS)))
            Field(getattr(record, name), name).items(0, record.players)
    for name in _TEXTS:
        if header := headers.get(name):
            setattr(record, name, _unquoted(header.value))
    if header := headers.get("hands"):
        with located(line=header.line):
            known = Field(typed_value(header.value), "hands").choice(("guessed", "known"))
            record.guessed = known == "guessed"
    return record


def _from_table(headers: dict[str, Header]) -> Record:
    """Starts the game again after each header, so that an error belongs to the line just read."""
    for name in ("game", "players"):
        if name not in headers:
            raise Refusal("record.missing_header", name=name)
    with located(line=headers["game"].line):
        game = find_game(Field(typed_value(headers["game"].value), "game"))
    with located(line=headers["players"].line):
        state = start_game(game.name, typed_value(headers["players"].value), {})
    options: Json = {}
    for name in filter(headers.__contains__, OPTIONS):
        with located(line=headers[name].line):
            options[name] = typed_value(headers[name].value)
            state = start_game(game.name, state.players, options)
    return Record(game.name, state.players, options=state.options)


def position_record(given: object) -> Record:
    position = Field(given)
    game = find_game(position["game"])
    kernel = game.read_table(position["players"], position["options"])
    game.read_position(kernel, position, [])
    return Record(game.name, kernel.players, options=game.options(kernel), position=position.value)


def _from_position(headers: dict[str, Header]) -> Record:
    with located(line=headers["position"].line):
        try:
            position = json.loads(headers["position"].value)
        except (ValueError, RecursionError):
            raise Refusal("record.position_not_json") from None
        record = position_record(position)
    table = {"game": record.game, "players": record.players, **record.options}
    for name in filter(headers.__contains__, ("game", "players", *OPTIONS)):
        with located(line=headers[name].line):
            if typed_value(headers[name].value) != table.get(name):
                raise Refusal("record.position_differs", name=name)
    return record


def typed_value(typed: str) -> object:
    """A number, a flag or a word; a game's name may be in either language."""
    word = plain(typed)
    if number := re.fullmatch("([0-9]{1,9}) ?人?", word):
        return int(number[1])
    if word.isascii():
        return _FLAGS.get(word, word)
    titles = {say(language, f"{name}.name"): name for name in GAMES for language in LANGUAGES}
    return titles.get(word, word)


def _names(text: str) -> list[str]:
    names = []
    for match in _NAME.finditer(text) if text else ():
        names.append(_unquoted(match[1].strip()))
        if not match[2]:
            break
    return names


def _unquoted(text: str) -> str:
    try:
        return str(json.loads(text)) if text.startswith('"') else text
    except ValueError:
        return text  # quotation marks that belong to the text
