"""Optional libraries."""

from collections.abc import Iterator
from contextlib import contextmanager

from jungletable.support.errors import Refusal


class MissingExtra(Refusal, ImportError):
    """Both what the command line shows in one line, and what an importer expects."""


@contextmanager
def needing(extra: str) -> Iterator[None]:
    """Imports inside it name the command that installs what is missing."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra("extra.missing", library=error.name, extra=extra) from None
