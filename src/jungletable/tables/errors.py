"""The kinds of refusal at a table, and their HTTP statuses."""

from jungletable.support.errors import NotFound, Refusal


class NotSeated(Refusal):
    """There is no token, or it belongs to no seat."""


class NotAllowed(Refusal):
    """This is not for the caller to do."""


class Conflict(Refusal):
    """The table is not in the state that the action needs."""


class TooLarge(Refusal):
    """A body or a text is over its limit."""


class LimitReached(Refusal):
    """Something was done too often."""


class UnknownEntry(Refusal):
    """A newer version wrote a kind of entry that this one does not know."""


STATUSES: dict[type[Refusal], int] = {  # any other refusal is 422
    NotSeated: 401,
    NotAllowed: 403,
    NotFound: 404,
    Conflict: 409,
    TooLarge: 413,
    LimitReached: 429,
    UnknownEntry: 500,
}
