"""Translations: turns a message's key and arguments into English or Japanese.

Each folder keeps its texts in a `messages.toml`, both languages side by side. In a text,
`{name}` is an argument, `{name|one|many}` picks a word by a number, and `{name:prefix}` is the
text whose key is the prefix, a dot and the argument. The page reads the same files.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from jungletable.support.text import printable

LANGUAGES = ("en", "ja")
_NOT_ON_THE_PAGE = ("arena.", "cli.", "env.")
# The first page shows none of these, so a server sends them with the other screens' scripts.
AFTER_FIRST_PAGE = re.compile(
    r"page\.(answer|app|deals|evenings|first|host|learn|link|milestone|real|review|rivals|rules|seen"
    r"|encoding|exercise|request|resign|wish|cacao\.(editor|fault|pad|keys)"
    r"|teach|cacao\.(effect|hut_effect|module_note|piece_effect)|\w+\.set_up)\."
    r"|\w+\.(event|merit|mistake|more)\."
)
PLACEHOLDER = re.compile(r"\{(\w+)(?::([\w.]+)|\|([^|}]*)\|([^|}]*))?\}")


def _flatten(table: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, dict[str, str]]]:
    texts = {key: value for key, value in table.items() if isinstance(value, str)}
    if texts:
        yield prefix.rstrip("."), texts
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")


@cache
def catalogue() -> dict[str, dict[str, str]]:
    """Every text, by key and language."""
    import tomllib  # here, so that a program that shows no text never pays for it

    texts: dict[str, dict[str, str]] = {}
    for path in sorted(Path(__file__).parent.parent.rglob("messages.toml")):
        texts.update(_flatten(tomllib.loads(path.read_text("utf-8")), ""))
    return texts


@cache
def texts_in(language: str) -> dict[str, str]:
    """For the page."""
    wanted = (key for key in catalogue() if not key.startswith(_NOT_ON_THE_PAGE))
    return {key: catalogue()[key][language] for key in wanted}


def say(language: str, key: str, /, **arguments: object) -> str:
    def fill(match: re.Match[str]) -> str:
        name, prefix, one, many = match.groups()
        value = arguments[name]
        if prefix:
            return say(language, f"{prefix}.{value}")
        if one is not None:
            return one if value == 1 else many
        return printable(str(value))

    return PLACEHOLDER.sub(fill, catalogue()[key][language])
