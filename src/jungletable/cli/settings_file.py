"""Reads a host's settings file. No refusal quotes a value, which may be a password."""

import re
import sys
import tomllib
import unicodedata

from jungletable.cli.output.terminal import words
from jungletable.support.errors import Refusal, locate, located
from jungletable.support.fields import Json
from jungletable.support.files import decode, read_bytes
from jungletable.support.text import plain, printable

_SECRET_KEYS = ("db", "password", "host_password")
KEYS = (
    "host",
    "port",
    "public_url",
    "proxy",
    "app",
    "chat",
    "lobby",
    "leaderboard",
    "push_service",
    "limit",
    *_SECRET_KEYS,
)
# What TOML makes of a backslash in double quotes. No setting wants these letters.
_ESCAPES = {
    "\t": (r"\t", "tab"),
    "\n": (r"\n", "line_break"),
    "\r": (r"\r", "line_break"),
    "\b": (r"\b", "control_letter"),
    "\f": (r"\f", "control_letter"),
    "\x1b": (r"\e", "control_letter"),
}
_CURLY_QUOTE = re.compile("[“”„‘’＂＇]")


def read_settings(file: str) -> Json:
    content = read_bytes(file)
    with located(file=file):
        decoded = decode(content)
        with decoded.naming_encoding():
            saved = _parse(decoded.text)
    if decoded.assumed:
        note = words("file.assumed", file=printable(file), name=decoded.assumed)
        print(words("cli.save_as_unicode", note=note), file=sys.stderr)
    return saved


def _parse(text: str) -> Json:
    try:
        saved = {key.replace("-", "_"): value for key, value in tomllib.loads(text).items()}
    except tomllib.TOMLDecodeError as error:
        raise _bad_line(text, error) from None
    except (RecursionError, ValueError):
        raise Refusal("cli.bad_setting") from None
    for key, value in saved.items():
        with located(field=key):
            if key not in KEYS:
                raise Refusal("cli.unknown_setting", known=", ".join(KEYS))
            if isinstance(value, str):
                _check_escapes(value, text)
    return saved


def _check_escapes(value: str, text: str) -> None:
    for letter in value:
        if letter in _ESCAPES and _ESCAPES[letter][0] in text:
            escape, name = _ESCAPES[letter]
            raise Refusal("cli.escaped", escape=escape, letter=name)


def _bad_line(text: str, error: tomllib.TOMLDecodeError) -> Refusal:
    lines = text.rstrip("\r\n").split("\n")
    place = re.search(r"at line (\d+), column (\d+)", str(error))
    number = min(int(place[1]), len(lines)) if place else len(lines)
    line = lines[number - 1]
    key = re.match(r"\s*([\w-]{1,40})\s*[=＝:](?!//)", line)
    may_be_secret = not key or key[1] not in KEYS or key[1] in _SECRET_KEYS
    column = int(place[2]) if place else len(line) + 1
    refusal = _odd_sign(line, column, may_be_secret) or Refusal("cli.bad_setting")
    if key:
        locate(refusal, field=key[1])
    return locate(refusal, line=number)


def _odd_sign(line: str, column: int, may_be_secret: bool) -> Refusal | None:
    """Names a character that passes for a plain one, or that cannot be seen."""
    sign = line[column - 1 : column]
    is_lookalike = not sign.isascii() and plain(sign).isascii()
    if not is_lookalike or (may_be_secret and sign.isalnum()):
        # A curly quotation mark that should close a text is only missed at the line's end.
        if not (quote := _CURLY_QUOTE.search(line)):
            return None
        sign, column = quote[0], quote.end()
    name = f"U+{ord(sign):04X} {unicodedata.name(sign, '')}".strip()
    return Refusal("cli.odd_sign", sign=sign, name=name, column=column)
