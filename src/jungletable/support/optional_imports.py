"""Optional libraries."""

from collections.abc import Iterator
from contextlib import contextmanager

from jungletable.support.errors import Refusal


class MissingExtra(Refusal, ImportError):
    """An ImportError for programs, and a Refusal so that the command line shows one line."""


@contextmanager
def needing(extra: str) -> Iterator[None]:
    """If an import inside fails, the error names the command that installs the extra."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra("extra.missing", library=error.name, extra=extra) from None
