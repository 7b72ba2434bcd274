"""Describes an error in a user's bot, so that its author can find the line."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from jungletable.support.errors import Refusal

_OURS = str(Path(__file__).parent.parent)


@dataclass(frozen=True)
class Forfeit:
    entrant: int
    fault: str
    rule: Refusal | None = None  # that its move broke
    trace: str = ""

    def why(self, language: str) -> str:
        return f"{self.fault}: {self.rule.say(language)}" if self.rule else self.fault


class BotFailed(Exception):
    """A bot in another process gave no move. The arguments are those of its `Forfeit`."""

    def __init__(self, fault: str, rule: Refusal | None = None, trace: str = "") -> None:
        super().__init__(fault, rule, trace)

    def forfeit(self, entrant: int) -> Forfeit:
        return Forfeit(entrant, *self.args)

    def why(self, language: str) -> str:
        return self.forfeit(0).why(language)


@contextmanager
def blaming_bot() -> Iterator[None]:
    """Whatever a bot raises is its fault, `SystemExit` and `CancelledError` too. Ctrl-C is not."""
    try:
        yield
    except (KeyboardInterrupt, BotFailed):
        raise
    except BaseException as error:
        raise Refusal("arena.bot_failed", why=described_with_line(error)) from error


def described(error: BaseException) -> str:
    try:
        return f"{type(error).__name__}: {error}"[:300]
    except Exception:  # its own `__str__` is broken
        return type(error).__name__


def described_with_line(error: BaseException) -> str:
    """The error, with the last line of the user's own code that led to it."""
    frames = _their_frames(error)
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    where = f" ({Path(own[-1].filename).name}:{own[-1].lineno})" if own else ""
    return described(error) + where


def trace(error: BaseException) -> str:
    return "".join([*traceback.format_list(_their_frames(error)[-20:]), described(error)])


def _their_frames(error: BaseException) -> list[traceback.FrameSummary]:
    """The traceback without the frames of this package and of Python's import machinery."""
    return [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if not frame.filename.startswith((_OURS, "src/jungletable", "<frozen"))
        and Path(frame.filename).parent.name != "importlib"
        and Path(frame.filename).name != "contextlib.py"
    ]
