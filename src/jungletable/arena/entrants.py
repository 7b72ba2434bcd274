"""A bot in a match: a level, `expert@FILE`, a user's `module:Class`, or `cmd:PROGRAM ARGS`."""

import hashlib
import importlib
import inspect
import os
import pickle
import secrets
import sys
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, replace
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from jungletable.arena import bot_host
from jungletable.arena.bot_errors import BotFailed, described, described_with_line
from jungletable.arena.bot_host import Chooser, HostedBot
from jungletable.arena.command_bot import PREFIX, CommandBot, command_of
from jungletable.arena.programs import stop_program
from jungletable.bots.levels import LEVELS, new_bot
from jungletable.bots.search.sequential_halving import Budget
from jungletable.support.errors import Refusal
from jungletable.support.files import read_bytes
from jungletable.support.optional_imports import MissingExtra
from jungletable.support.text import quoted

_sources: dict[ModuleType, str] = {}
_RUN = secrets.token_hex(8)  # so that a cluster's workers start a program afresh for each run


@dataclass(frozen=True)
class BotClass:
    """A class that other processes may be unable to import, such as a notebook's."""

    make: Callable[..., Chooser]

    def __reduce__(self) -> tuple[Any, ...]:
        import cloudpickle

        try:
            return _unpickled_class, (cloudpickle.dumps(self.make),)
        except Exception as error:
            got = quoted(self.make.__name__)
            raise Refusal("arena.cannot_send", got=got, why=described(error)) from None


@cache
def _unpickled_class(pickled: bytes) -> BotClass:
    return BotClass(pickle.loads(pickled))


@dataclass(frozen=True)
class Entrant:
    name: str
    budget: Budget
    source: str | None = (
        None  # a digest of its module or weights, since a cluster may hold an older one
    )
    _: KW_ONLY
    timeout: float | None = None  # seconds for a move, if it is not a built-in bot
    kind: BotClass | None = None  # if it was given as a class, and not by name
    note: str = ""  # tells it apart from another entrant of the same name

    @property
    def label(self) -> str:
        return f"{self.name} ({self.note})" if self.note else self.name

    @property
    def is_built_in(self) -> bool:
        return self.name.partition("@")[0] in LEVELS and not self.kind

    @property
    def is_command(self) -> bool:
        return self.name.startswith(PREFIX)

    @property
    def is_hosted(self) -> bool:
        """Whether it is a Python bot that runs in `bot_host`, so that it can be timed out."""
        return self.timeout is not None and not self.is_built_in and not self.is_command

    @property
    def _weights(self) -> str | None:
        _, sign, file = self.name.partition("@")
        if sign and not file:
            raise Refusal("arena.no_weights")
        return os.path.expanduser(file) if sign else None  # noqa: PTH111 (it never raises)

    def _weights_digest(self) -> str | None:
        return self._weights and hashlib.sha256(read_bytes(self._weights)).hexdigest()

    def checked(self) -> "Entrant":
        """Refuses a bot that cannot be loaded here, or whose module is not the expected one."""
        if self.is_built_in:
            self.new(0)
            return replace(self, source=self._weights_digest())
        if self.is_command:
            command_of(self.name)
            return replace(self, source=self.source or _RUN)
        if self.is_hosted:
            return self._checked_in_host()
        if self.kind:
            _check_class(self.kind.make, self.name)
            return self
        _load(self.name)
        module = sys.modules[self.name.partition(":")[0]]
        if self.source not in (None, _sources[module]):
            del sys.modules[module.__name__]
            _load(self.name)
            module = sys.modules[module.__name__]
        if self.source not in (None, _sources[module]):
            raise Refusal("arena.other_source", got=quoted(self.name))
        return replace(self, source=_sources[module])

    def _checked_in_host(self) -> "Entrant":
        limit = max(self.timeout or 0, bot_host.LOAD_SECONDS)
        try:
            found = bot_host.call(limit, replace(self, timeout=None).checked)
        except BotFailed as failure:
            why = failure.why("en")
            raise Refusal("arena.cannot_load", got=quoted(self.name), why=why) from None
        return replace(self, source=found.source)

    def new(self, seed: int) -> Chooser:
        """A fresh bot for one game. A user's class gets the seed and budget if it asks for them."""
        budget = self.budget
        if self.is_built_in:
            if self.source and self.source != self._weights_digest():
                raise Refusal("arena.other_weights", file=self._weights)
            level, seconds = self.name.partition("@")[0], budget.seconds
            return new_bot(
                level, seed, seconds=seconds, iterations=budget.iterations, weights=self._weights
            )
        if self.is_command:
            return CommandBot(self.name, self.source, seed, budget, self.timeout)
        if self.timeout is not None:
            return HostedBot(replace(self, timeout=None).new, seed, self.timeout)
        kind = self.kind.make if self.kind else _load(self.name)
        asked = inspect.signature(kind).parameters
        offered = {"seed": seed, "seconds": budget.seconds, "iterations": budget.iterations}
        return kind(**{k: v for k, v in offered.items() if k in asked and v is not None})

    def forfeited(self) -> None:
        """Its program starts afresh, because unread lines would answer the wrong questions."""
        if self.is_command:
            stop_program(self.name)


def all_checked(entrants: list[Entrant]) -> list[Entrant]:
    return [entrant.checked() for entrant in entrants]


def _load(name: str) -> Callable[..., Chooser]:
    module, _, attribute = name.partition(":")
    if not module or not attribute:
        raise Refusal("arena.unknown_bot", got=quoted(name), levels=", ".join(LEVELS))
    if module.endswith(".py"):
        raise Refusal("arena.file_name", name=f"{Path(module).stem}:{attribute}")
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        loaded = importlib.import_module(module)
        kind: Callable[..., Chooser] = getattr(loaded, attribute)
        if loaded not in _sources:
            text = Path(loaded.__file__).read_bytes() if loaded.__file__ else b""
            _sources[loaded] = hashlib.sha256(text.replace(b"\r\n", b"\n")).hexdigest()
    except (MissingExtra, KeyboardInterrupt):
        raise
    except BaseException as error:
        raise Refusal(
            "arena.cannot_load", got=quoted(name), why=described_with_line(error)
        ) from error
    _check_class(kind, name)
    return kind


def _check_class(kind: object, name: str) -> None:
    if not (callable(kind) and hasattr(kind, "choose")):
        raise Refusal("arena.no_choose", got=quoted(name))
