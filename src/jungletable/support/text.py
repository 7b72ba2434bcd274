"""Text as people type it, and text that is safe to show."""

import re
import unicodedata

# Soft hyphens, zero-width letters and marks of direction, which come along when text is copied.
INVISIBLE = (
    "\xad\u061c\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e"
    "\u2060\u2066\u2067\u2068\u2069\ufeff"
)
_KEYBOARD = str.maketrans(
    dict.fromkeys("ー−‐‑–—―〜~", "-") | {"、": ","} | dict.fromkeys(INVISIBLE, "")
)
_PIECE = 64  # letters; normalising takes the square of the length of a run of combining marks
_REORDERING = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# Fillers and blanks that Unicode files as letters or symbols, and its reserved invisible ones.
_FILLER = re.compile(
    "[\u115f\u1160\u2065\u2800\u3164\uffa0\ufff0-\ufffc\U0001d159\U000e0000-\U000e0fff]"
)


def plain(typed: str) -> str:
    """Lower-case ASCII with single spaces, from what a Japanese or any other keyboard gives."""
    if not typed.isascii():
        pieces = (typed[start : start + _PIECE] for start in range(0, len(typed), _PIECE))
        typed = "".join(unicodedata.normalize("NFKC", piece) for piece in pieces)
    return " ".join(typed.translate(_KEYBOARD).lower().split())


def is_control(letter: str) -> bool:
    """Whether a letter would steer a terminal, break a line or reorder the text round it."""
    return unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") or letter in _REORDERING


def is_blank(text: str) -> bool:
    """Whether nothing of it can be seen. Marks and format letters need a letter to act on."""
    kinds = map(unicodedata.category, _FILLER.sub("", text))
    return all(kind[0] in "ZM" or kind in ("Cf", "Cc") for kind in kinds)


def printable(text: str) -> str:
    """The text on one line, with control letters spelled out."""
    return "".join(ascii(c)[1:-1] if is_control(c) else c for c in text)


def text_cell(text: str) -> str:
    """For a CSV. Without the mark a spreadsheet would run it, or read it as a number or a date."""
    text = printable(text)
    first = plain(text).lstrip()[:1]
    return f"'{text}" if first in "=+-@" or first.isdigit() else text


def quoted(value: object) -> str:
    """A short quotation of bad input, for an error message."""
    if isinstance(value, str):
        return f'"{value[:40]}…"' if len(value) > 40 else f'"{value}"'
    if isinstance(value, int) and value.bit_length() > 64:
        return "…"
    if value is None or isinstance(value, int | float):
        return repr(value)
    return f"<{type(value).__name__}>"
