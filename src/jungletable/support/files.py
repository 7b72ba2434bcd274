"""Text files in the encodings that people's editors save."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from jungletable.support.errors import Refusal
from jungletable.support.text import quoted

MAX_BYTES = 5_000_000
# Shift_JIS and Western European are named as Windows saves them.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp932", "cp1252"]
# A record has too few letters outside ASCII for statistics alone. With these priors the files that
# we write are always read as UTF-8, and a close call goes to Shift_JIS.
_PRIORS = {"utf_8": 3.0, "cp932": 0.03}


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    """Reads at most one byte past the limit, so that an endless file is refused at once."""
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


def check_target(path: Path, overwrite: bool) -> None:
    """Refuses a file that cannot be written, or whose content would be lost unasked."""
    with writing(path):
        if not overwrite and path.is_file() and path.stat().st_size:
            raise Refusal("file.exists", file=str(path))
        is_new = not os.path.lexists(path)
        if not path.is_fifo():  # closing it would end its reader's input
            path.open("a").close()
        if is_new:
            path.unlink()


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
    from charset_normalizer import from_bytes  # here, to keep `import jungletable` quick

    # It weighs only the start, where the names are, and rules out no encoding that decodes.
    settings: dict[str, Any] = {
        "steps": 1,
        "chunk_size": 128,
        "threshold": 100,
        "language_threshold": 1.1,
    }
    matches = from_bytes(content, cp_isolation=_ENCODINGS, preemptive_behaviour=False, **settings)
    return min(matches, key=lambda match: match.chaos - _PRIORS.get(match.encoding, 0)).encoding


def _not_text(encoding: str | None) -> Refusal:
    return Refusal("file.other_encoding", name=encoding) if encoding else Refusal("file.not_text")
