"""The terminal and its language."""

import locale
import os
import sys
from typing import TYPE_CHECKING

from jungletable.core.kernel import COMPILED
from jungletable.support.errors import Refusal
from jungletable.support.messages import LANGUAGES, say

if TYPE_CHECKING:
    from rich.console import Console
    from rich.table import Table

_SETTINGS = ("JUNGLETABLE_LANG", "LC_ALL", "LC_MESSAGES", "LANG")


def language() -> str:
    setting = next(filter(None, map(os.environ.get, _SETTINGS)), None) or locale.getlocale()[0]
    wanted = (setting or "")[:2].lower()
    return wanted if wanted in LANGUAGES else LANGUAGES[0]


def words(key: str, /, **arguments: object) -> str:
    return say(language(), key, **arguments)


def tell(refusal: Refusal) -> str:
    return refusal.say(language())


def warn_if_uncompiled() -> None:
    if not COMPILED:
        print(words("cli.uncompiled"), file=sys.stderr)


def figures(headings: str, texts: int = 1) -> "Table":
    """A table with these columns of text, and then figures. A long name is folded, not cut."""
    from rich.table import Column, Table

    columns = (
        Column(text, overflow="fold")
        if place < texts
        else Column(text, justify="right", no_wrap=True)
        for place, text in enumerate(words(headings).split("|"))
    )
    return Table(*columns, box=None)


def console(*, stderr: bool = False) -> "Console":
    from rich.console import Console  # here, because `serve` starts faster without it

    return Console(stderr=stderr, markup=False, highlight=False, emoji=False, soft_wrap=True)
