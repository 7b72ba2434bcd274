"""Text files in the encodings that people's editors save."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from jungletable.support.errors import Refusal
from jungletable.support.text import quoted

MAX_BYTES = 5_000_000
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp932", "cp1252"),  # Shift_JIS and Western European, as Windows saves them
)


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    """At most one byte past the limit, so that an endless file is refused at once."""
    try:
        with Path(path).open("rb") as file:
            return file.read(MAX_BYTES + 1)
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


def decode(content: str | bytes, encoding: str | None = None) -> str:
    if len(content) > MAX_BYTES:
        raise Refusal("file.too_big", megabytes=MAX_BYTES // 1_000_000)
    if isinstance(content, str):
        return content.lstrip("\ufeff")
    try:
        text = content.decode(encoding or _detected(content)).rstrip("\0\x1a")
    except LookupError:
        raise Refusal("file.unknown_encoding", got=quoted(encoding)) from None
    except ValueError:
        raise _not_text(encoding) from None
    if "\0" in text:
        raise _not_text(encoding)
    return text.lstrip("\ufeff")


def _detected(content: bytes) -> str:
    """chardet takes valid UTF-8 for UTF-8 before any statistics, so our files are safe."""
    import chardet  # here, so that a program that reads no file never pays for it

    found = chardet.detect(
        content, max_bytes=MAX_BYTES, include_encodings=_ENCODINGS, no_match_encoding="cp932"
    )
    return found["encoding"] or "utf-8"


def _not_text(encoding: str | None) -> Refusal:
    return Refusal("file.other_encoding", name=encoding) if encoding else Refusal("file.not_text")
