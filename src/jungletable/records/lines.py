"""Finds the lines of a file that say something, whatever a mail or a spreadsheet put round them."""

import re
from collections.abc import Iterator

from jungletable.records.record import COMMENT_SIGNS, STAND_IN_NOTE
from jungletable.support.errors import Refusal
from jungletable.support.text import INVISIBLE

MAX_LINE = 20_000  # letters; a full position takes under 5,000
# A line's `text` is all of it but the margin. Its `move` is without its number and its comment.
Line = re.Match[str]

_BLANK = rf"[\s>＞,;{INVISIBLE}]"  # with a mail's quoting and a spreadsheet's empty cells
_IGNORED = rf'(?:[{COMMENT_SIGNS}]|//|```|~~~)[^\n]*+|""(?=[,;\s]|$)'
# The counts are bounded so that one call is short, since it holds the GIL.
_LINE = re.compile(
    rf"(?:{_BLANK}{{1,100}}+|{_IGNORED}){{0,1000}}+"
    rf"(?:(?={_BLANK}|{_IGNORED})|"
    rf"(?P<text>(?:[0-9]{{1,9}}[.),;\t ] ?(?=[a-z]))?(?P<move>[^\n{COMMENT_SIGNS}]*+)[^\n]*+))"
)
_STAND_IN = re.compile(
    rf'[{COMMENT_SIGNS}] ?(?:{STAND_IN_NOTE}|代打)[ \t",;]{{0,50}}$', re.I | re.M
)


def lines_of(text: str) -> Iterator[Line]:
    """`text` ends its lines with a line feed alone."""
    return (line for line in _LINE.finditer(text) if line["text"])


def with_line_feeds(text: str) -> str:
    if "\r" not in text:
        return text
    # The first is what Windows makes of a line end that it converts twice.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def number_of(line: Line) -> int:
    """Counted from the start of the file, so it is for errors and headers, not for every move."""
    return line.string.count("\n", 0, line.start("text")) + 1


def is_stand_in(line: Line) -> bool:
    """Whether its comment says that a bot made the move for a person."""
    return _STAND_IN.match(line.string, line.end("move")) is not None


def check_length(typed: str) -> None:
    if len(typed) > MAX_LINE:
        raise Refusal("record.long_line", most=MAX_LINE)
