"""Text files in the encodings that people's editors save."""

import codecs
import os
import re
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import NamedTuple

from jungletable.support.errors import Refusal, located
from jungletable.support.text import quoted

MAX_BYTES = 5_000_000
_UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
# The bytes of a few names can fit several of these, so whoever reads one is told its name.
_GUESSED = {"cp932": "Shift_JIS", "euc_jis_2004": "EUC-JP", "cp1252": "Windows-1252"}
_GUESSED |= {"iso2022_jp_2": "ISO-2022-JP"}
_NOT_FOR_FILES = ("idna", "punycode", "unicode-escape")  # the first two take hours on a large one
# A record's ASCII words tell nothing of its encoding, and would outweigh its few other letters.
_PLAIN_WORDS = re.compile(rb"(?<!\S)(?:(?:[!-~\x1a]++|\0{4,}+)(?:\s++|\Z))++")
_MAX_CUTS = 100_000  # they leave the 200,000 bytes that chardet reads, and each takes memory


class Decoded(NamedTuple):
    text: str
    assumed: str | None = None  # the encoding, if it was neither given nor Unicode

    def naming_encoding(self) -> AbstractContextManager[None]:
        """Names an assumed encoding in any refusal inside, since it may be the cause."""
        return located(encoding=self.assumed) if self.assumed else nullcontext()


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


def decode(content: str | bytes, encoding: str | None = None) -> Decoded:
    if len(content) > MAX_BYTES:
        raise Refusal("file.too_big", megabytes=MAX_BYTES // 1_000_000)
    if isinstance(content, str):
        return Decoded(content.lstrip("\ufeff"))
    try:
        codec = _codec_of(content, encoding)
        if codec in _NOT_FOR_FILES:
            raise LookupError(codec)
        # What Windows and browsers call Shift_JIS has more letters, such as 髙 and ①.
        text = content.decode("cp932" if codec == "shift_jis" else codec).rstrip("\0\x1a")
    except LookupError:
        raise Refusal("file.unknown_encoding", got=quoted(encoding)) from None
    except ValueError:
        raise _not_text(encoding) from None
    if "\0" in text:
        raise _not_text(encoding)
    return Decoded(text.lstrip("\ufeff"), None if encoding else _GUESSED.get(codec))


def _codec_of(content: bytes, named: str | None) -> str:
    import chardet  # here, to keep `import jungletable` quick; the app's codecs arrive with it

    if named:
        return codecs.lookup(named).name
    found = chardet.detect(
        _PLAIN_WORDS.sub(b"", content, count=_MAX_CUTS),
        include_encodings=[*_UNICODE, *_GUESSED],
        no_match_encoding="cp932",
        compat_names=False,
    )
    # It names none for text with control letters.
    return codecs.lookup(found["encoding"] or "utf-8").name


def _not_text(encoding: str | None) -> Refusal:
    return Refusal("file.other_encoding", name=encoding) if encoding else Refusal("file.not_text")
