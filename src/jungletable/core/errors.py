"""The error of a move that the rules do not allow."""

from jungletable.support.errors import Refusal

__all__ = ["IllegalMove", "Refusal"]  # stored errors name both here


class IllegalMove(Refusal):
    """A move that the rules do not allow here."""
