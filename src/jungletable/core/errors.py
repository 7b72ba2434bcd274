"""The error of a move that the rules do not allow."""

from jungletable.support.errors import Refusal


class IllegalMove(Refusal):
    """A move that the rules do not allow here."""
