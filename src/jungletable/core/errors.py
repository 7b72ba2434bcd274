"""Refusals: a reason code with arguments, which can be said in either language."""

from functools import partial
from typing import Any

from jungletable.core.messages import say


class Refusal(ValueError):
    """Bad input. `code` names the reason and `details` holds its arguments."""

    def __init__(self, code: str, /, **details: Any) -> None:
        super().__init__(code)
        self.code = code
        self.details = details

    def say(self, language: str) -> str:
        """The reason as one line in "en" or "ja"."""
        details = {
            name: value.say(language) if isinstance(value, Refusal) else value
            for name, value in self.details.items()
        }
        return say(language, self.code, **details)

    def __str__(self) -> str:
        return self.say("en")

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), self.code, **self.details), ()


class IllegalMove(Refusal):
    """A move that the rules do not allow here."""
