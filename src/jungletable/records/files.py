"""Text files in the encodings that people's editors save."""

import codecs
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from jungletable.core.errors import Refusal

MOST_BYTES = 5_000_000
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    """At most one byte past the limit, so that an endless file is refused at once."""
    try:
        with Path(path).open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except FileNotFoundError as error:
        raise Refusal("file.missing", file=os.fspath(path)) from error
    except OSError as error:
        raise Refusal("file.unreadable", file=os.fspath(path), why=error.strerror) from error


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns a failure to write there into a refusal."""
    try:
        yield
    except Refusal:
        raise
    except (OSError, ValueError, RuntimeError) as error:
        why = getattr(error, "strerror", None) or str(error)
        raise Refusal("file.unwritable", file=str(path), why=why) from None


def decode(content: str | bytes) -> str:
    if len(content) > MOST_BYTES:
        raise Refusal("file.too_big", megabytes=MOST_BYTES // 1_000_000)
    if isinstance(content, str):
        return content.lstrip("\ufeff")
    for encoding in _likely_encodings(content):
        with suppress(UnicodeDecodeError):
            text = content.decode(encoding).rstrip("\0\x1a")
            if "\0" not in text:
                return text.lstrip("\ufeff")
    raise Refusal("file.not_text")


def _likely_encodings(content: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return (encoding,)
    if b"\0" in content.rstrip(b"\0"):
        little = content[1::2].count(0) > content[::2].count(0)
        return ("utf-16-le" if little else "utf-16-be",)
    return ("utf-8", "cp932", "cp1252")
