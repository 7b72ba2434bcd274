"""The kinds of refusal at a table. The server gives each kind an HTTP status."""

from jungletable.support.errors import Refusal


class NotSeated(Refusal):
    """There is no token, or it belongs to no seat."""


class NotAllowed(Refusal):
    """This is not for the caller to do."""


class Conflict(Refusal):
    """The table is not in the state that the action needs."""


class LimitReached(Refusal):
    """Something was done too often."""


class UnknownEntry(Refusal):
    """A newer version wrote a kind of entry that this one does not know."""
