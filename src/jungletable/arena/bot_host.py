"""Runs users' Python bots in a child process, which can be killed whatever they are doing.

All such bots of a game share one host, so they share `random` as they would without it.
"""

import base64
import os
import pickle
import random
import signal
import sys
from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from jungletable.arena.bot_errors import BotFailed, described_with_line, trace
from jungletable.arena.programs import program
from jungletable.arena.time_limits import TimeLimits
from jungletable.core.view import View
from jungletable.support.errors import Refusal
from jungletable.support.text import quoted

T = TypeVar("T")
HOST = "bot host"
_CLEARING_SECONDS = 30.0  # for dropping the last game's bots
_COMMAND = [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"]


class Chooser(Protocol):
    def choose(self, view: View) -> str: ...


_bots: dict[int, Chooser] = {}  # in the host, by their seeds


class HostedBot:
    def __init__(self, new: Callable[[int], Chooser], seed: int, limits: TimeLimits) -> None:
        self._seed = seed
        self._timeout = limits.move
        call(limits.start, _new, new, seed, is_start=True)

    def choose(self, view: View) -> str:
        return call(self._timeout, _choose, self._seed, view)


def start_game(seed: int) -> None:
    call(_CLEARING_SECONDS, _start_game, seed)


def call(
    timeout: float | None, function: Callable[..., T], *arguments: object, is_start: bool = False
) -> T:
    """Calls the function in the host. Raises what it refuses, or `BotFailed`."""
    path = {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
    host = program(HOST, _COMMAND, environment=os.environ | path)
    if not host.has_answered:  # its own start is charged to no bot
        host.ask(_packed((os.getpid, ())), None)
    answer = host.ask(_packed((function, arguments)), timeout, is_start=is_start)
    result: T | Refusal | BotFailed = _unpacked(answer)
    if isinstance(result, Refusal | BotFailed):
        raise result
    return result


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent acts on Ctrl-C
    # The pipes move aside, so that a bot can neither read nor write them by accident.
    questions, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    for line in questions:
        function, arguments = _unpacked(line)
        try:
            result = function(*arguments)
        except (Refusal, BotFailed) as error:
            result = error
        answers.write(_packed(result) + b"\n")
        answers.flush()


def _start_game(seed: int) -> None:
    _bots.clear()
    random.seed(seed)


def _new(new: Callable[[int], Chooser], seed: int) -> None:
    _bots[seed] = _blaming(lambda: new(seed))


def _choose(seed: int, view: View) -> str:
    move: object = _blaming(lambda: _bots[seed].choose(view))
    if not isinstance(move, str):
        raise BotFailed(f"IllegalMove {quoted(move)}", Refusal("move.not_text", got=quoted(move)))
    return "".join(move[:1000])  # plain text, whatever its class


def _blaming(step: Callable[[], T]) -> T:
    try:
        return step()
    except BaseException as error:
        raise BotFailed(described_with_line(error), None, trace(error)) from None


def _packed(value: object) -> bytes:
    return base64.b64encode(pickle.dumps(value))


def _unpacked(line: bytes) -> Any:
    return pickle.loads(base64.b64decode(line))
