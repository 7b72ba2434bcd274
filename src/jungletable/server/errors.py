"""The kinds of refusal that only a server has. Those of a table are in `tables/errors.py`."""

from jungletable.support.errors import Refusal


class BadMessage(Refusal):
    """A socket sent something that cannot be read."""


class TooSlow(Refusal):
    """An upload stalled."""


class Damaged(Refusal):
    """What is stored of a table cannot be read."""


class Unavailable(Refusal):
    """The database does not answer, or the server is too busy for a new table."""
