"""Refusals: a reason code with arguments, which can be shown in either language."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from jungletable.support.messages import say
from jungletable.support.text import printable

R = TypeVar("R", bound="Refusal")


class Refusal(ValueError):
    """Bad input. `code` names the reason, and `details` holds its arguments.

    `where` holds the `field`, the `line` and the `file` of the fault, as far as it has them, and
    the file's `encoding` if that was a guess.
    """

    def __init__(self, code: str, /, **details: Any) -> None:
        super().__init__(code)
        self.code = code
        self.details = details
        self.where: dict[str, str | int] = {}

    def say(self, language: str) -> str:
        """The reason as one line in "en" or "ja"."""
        text = say(language, self.code, **self.details)
        for kind, place in self.where.items():
            text = say(language, f"where.{kind}", place=place) + text
        return text

    def __str__(self) -> str:
        return self.say("en")

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), self.code, **self.details), (), {"where": self.where}


class NotFound(Refusal):
    """There is no such thing: a table, a seat, a lesson."""


def locate(refusal: R, **where: str | int) -> R:
    """Adds the `field`, `line` or `file` of the fault to a refusal, and returns it."""
    refusal.where |= where
    return refusal


def refusal_json(refusal: Refusal, language: str) -> dict[str, Any]:
    details = {
        name: value if isinstance(value, int) else printable(str(value))
        for name, value in (refusal.details | refusal.where).items()
    }
    return {"code": refusal.code, "details": details, "message": refusal.say(language)}


@contextmanager
def located(**where: str | int) -> Iterator[None]:
    """Adds this place to any refusal that is raised inside."""
    try:
        yield
    except Refusal as refusal:
        locate(refusal, **where)
        raise
