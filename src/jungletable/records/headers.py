"""The headers of a record file."""

import csv
import json
import re
from difflib import get_close_matches
from typing import NamedTuple

from jungletable.games import GAMES, find_game, start_game
from jungletable.records.lines import MAX_LINE
from jungletable.records.positions import position_record, read_json
from jungletable.records.record import (
    COMMENT_SIGNS,
    FORMAT,
    NAME_SEPARATORS,
    OTHER_SEPARATORS,
    Record,
)
from jungletable.support.errors import Refusal, located
from jungletable.support.fields import Field, Json
from jungletable.support.messages import catalogue
from jungletable.support.text import plain, quoted

OPTIONS = [name for game in GAMES.values() for name in (*game.defaults, *game.optional)]
_TEXTS = ("title", "date", "result")
KNOWN = ("format", "game", "players", *OPTIONS, "names", "seats", *_TEXTS)
KNOWN += ("places", "hands", "position")
AFTER_MOVES = ("result", "places")  # which may be written once the game is over
_QUOTED = r'"(?:[^"\\]|\\.)*+"'
_NAME = re.compile(
    rf"\s*+({_QUOTED}(?=\s*(?:[{NAME_SEPARATORS}]|$))|[^{NAME_SEPARATORS}]*)\s*+(.?)"
)
# Without the look behind, each escaped quote of an unclosed text would be followed to its end.
_BEFORE_COMMENT = re.compile(rf"(?:(?<!\\){_QUOTED}|[^{COMMENT_SIGNS}])*+")
_HEADER = re.compile(rf'"?([^:：=＝,;\t"{COMMENT_SIGNS}]{{1,200}}+)"?(?:\s*+[:：=＝]|([,;\t]))')
_OTHER_NAMES = {
    plain(other): name
    for name, others in {
        "format": ("形式", "フォーマット"),
        "game": ("ゲーム", "ゲーム名"),
        "players": ("人数", "プレイヤー数", "プレイ人数"),
        "work": ("働かせ方",),
        "modules": ("expansion", "expansions", "モジュール", "拡張"),
        "deck": ("デッキ",),
        "board": ("ボード",),
        "family": ("family rules", "ファミリー", "ファミリールール"),
        "names": ("名前",),
        "seats": ("席",),
        "title": ("タイトル", "題名"),
        "date": ("日付",),
        "result": ("結果",),
        "places": ("順位",),
        "hands": ("手札",),
        "position": ("局面",),
    }.items()
    for other in others
}
_WORDS: dict[str, object] = {
    **dict.fromkeys(("true", "yes", "on", "はい", "あり"), True),
    **dict.fromkeys(("false", "no", "off", "いいえ", "なし"), False),
    "カカオ": "cacao",
    "パプア": "papua",
    "島": "island",
    "小島": "islet",
    "自動": "auto",
    "手動": "manual",
}
_NO_MODULES = (False, "none", "base", plain("基本ゲーム"))


class Header(NamedTuple):
    line: int
    value: str


def header_name(typed: str) -> str:
    name = plain(typed)
    return _OTHER_NAMES.get(name, name)


def near_option(name: str) -> str | None:
    """The option that this name is, or is a slip for."""
    return next(iter(get_close_matches(name, OPTIONS, cutoff=0.8)), None)


def split_header(line: str) -> tuple[str, str] | None:
    """The name and the value of `name: value`, `name = value` or a spreadsheet's row."""
    if not (match := _HEADER.match(line)):
        return None
    name, value = header_name(match[1]), line[match.end() :]
    if name in KNOWN and len(value) > MAX_LINE:
        raise Refusal("record.long_header", most=MAX_LINE)
    value = value[:MAX_LINE]
    if match[2]:
        cells = next(csv.reader([value], delimiter=match[2]), [])
        value = ", ".join(filter(str.strip, cells))
    elif line.startswith('"'):  # one cell holds both
        cell = next(csv.reader([f'"{value}'.rstrip(",;\t ")]))[0]
        value = cell if match[0].count('"') == 1 else value
    kept = _BEFORE_COMMENT.match(value)
    return name, kept[0].strip() if kept else ""


def empty_record(headers: dict[str, Header]) -> Record:
    """The record that the headers describe, with no moves yet."""
    if header := headers.get("format"):
        with located(line=header.line):
            if typed_value(header.value) != FORMAT:
                raise Refusal("record.format", got=quoted(header.value), known=FORMAT)
    record = _from_position(headers) if "position" in headers else _from_setup(headers)
    for name in filter(headers.__contains__, ("names", "seats")):
        with located(line=headers[name].line):
            setattr(record, name, _one_a_seat(headers[name].value, record, "format" in headers))
            Field(getattr(record, name), name).items(0, record.players)
    for name in _TEXTS:
        if header := headers.get(name):
            setattr(record, name, unquoted(header.value))
    if header := headers.get("places"):
        with located(line=header.line):
            record.places = read_places(header.value, record.players)
    if header := headers.get("hands"):
        with located(line=header.line):
            known = Field(typed_value(header.value), "hands").choice(("guessed", "known"))
            record.guessed = known == "guessed"
    return record


def read_places(typed: str, players: int) -> tuple[int, ...]:
    words = re.findall(r"[^\s,;・/位]+", plain(typed))
    places = Field([*map(typed_value, words)], "places").items(players, players)
    return tuple(place.integer(1, players) for place in places)


def _from_setup(headers: dict[str, Header]) -> Record:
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
            options[name] = typed_option(name, headers[name].value)
            state = start_game(game.name, state.players, options)
    return Record(game.name, state.players, options=state.options)


def _from_position(headers: dict[str, Header]) -> Record:
    with located(line=headers["position"].line):
        try:
            position = read_json(headers["position"].value)
        except Refusal as refusal:
            if refusal.code != "record.not_json":
                raise
            raise Refusal("record.position_not_json") from None
        record = position_record(position)
    setup = {"game": record.game, "players": record.players, **record.options}
    for name in filter(headers.__contains__, ("game", "players", *OPTIONS)):
        with located(line=headers[name].line):
            value = typed_option(name, headers[name].value)
            if name in GAMES[record.game].optional:  # it can be written in several ways
                options = record.options | {name: value}
                value = start_game(record.game, record.players, options).options.get(name)
            if value != setup.get(name):
                raise Refusal("record.position_differs", name=name)
    return record


def typed_value(typed: str) -> object:
    """A number, a flag or a word, which may be in either language."""
    word = plain(typed).strip(',;" ')
    if number := re.fullmatch(r"([0-9]{1,9})(?:\.0)? ?(?:人|名|players)?", word):
        return int(number[1])
    return _WORDS.get(word, word)


def typed_option(name: str, typed: str) -> object:
    """Likewise. Modules may have the names that the page shows, in either language."""
    value = typed_value(typed)
    if name not in ("modules", "deck"):
        return value
    if value in _NO_MODULES:
        return ""
    text = re.sub('[・;+/&"]', ",", plain(typed).replace("’", "'"))
    for key, texts in catalogue().items():
        if ".module." in key and not key.startswith("page."):
            for shown in texts.values():
                text = text.replace(plain(shown), key.rpartition(".")[2])
    return text


def _one_a_seat(text: str, record: Record, has_format: bool) -> list[str]:
    """Commas part names. With none, another sign does if that gives a name for each seat."""
    names = _names(text.rstrip(NAME_SEPARATORS))
    if len(names) == 1 and not text.startswith('"'):
        # A file that we wrote has a format, and may hold one name with a space in it.
        for signs in OTHER_SEPARATORS + (() if has_format else (r"\s",)):
            parts = [part.strip() for part in re.split(f"[{signs}]", names[0]) if part.strip()]
            if len(parts) == record.players:
                return parts
    return names


def _names(text: str) -> list[str]:
    names = []
    for match in _NAME.finditer(text) if text else ():
        names.append(unquoted(match[1].strip()))
        if not match[2]:
            break
    return names


def unquoted(text: str) -> str:
    try:
        return str(json.loads(text)) if text.startswith('"') else text
    except ValueError:
        return text  # quotation marks that belong to the text
