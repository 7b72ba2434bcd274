"""Refusals: a reason code with arguments, which can be said in either language."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, Self

from jungletable.support.messages import say
from jungletable.support.text import printable


class Refusal(ValueError):
    """Bad input. `code` names the reason, and `details` holds its arguments.

    `where` holds the `field`, the `line` and the `file` of the fault, as far as it has them.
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

    def _json(self, language: str) -> dict[str, Any]:
        details = {
            name: value if isinstance(value, int) else printable(str(value))
            for name, value in (self.details | self.where).items()
        }
        return {"code": self.code, "details": details, "message": self.say(language)}

    def _at(self, **where: str | int) -> Self:
        self.where |= where
        return self

    def __str__(self) -> str:
        return self.say("en")

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), self.code, **self.details), (), {"where": self.where}


@contextmanager
def located(**where: str | int) -> Iterator[None]:
    """Says where any refusal from inside belongs."""
    try:
        yield
    except Refusal as refusal:
        refusal._at(**where)
        raise
