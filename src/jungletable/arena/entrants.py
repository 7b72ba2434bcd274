"""A bot in a match: a level, `expert@FILE`, a user's `module:Class`, or `cmd:PROGRAM ARGS`."""

import hashlib
import inspect
import os
import pickle
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cache
from typing import Any

from jungletable.arena import bot_host
from jungletable.arena.bot_errors import BotFailed, described
from jungletable.arena.bot_host import Chooser, HostedBot
from jungletable.arena.bot_modules import check_class, load_class, loaded_sources
from jungletable.arena.command_bot import PREFIX, CommandBot, command_of
from jungletable.arena.programs import cluster_run, stop_program
from jungletable.arena.time_limits import NO_LIMITS, TimeLimits
from jungletable.bots.budget import Budget
from jungletable.bots.levels import LEVELS, new_bot
from jungletable.support.errors import Refusal
from jungletable.support.files import read_bytes
from jungletable.support.text import quoted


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
    # Digests of its modules or weights, by name, since another process may find other versions.
    sources: dict[str, str] = field(default_factory=dict, compare=False)
    _: KW_ONLY
    limits: TimeLimits = NO_LIMITS  # if it is not a built-in bot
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
        """Whether it is a Python bot that runs in `bot_host`.

        There it can be timed out, and gets none of the imports that a cluster's worker has kept.
        """
        is_apart = self.limits != NO_LIMITS or cluster_run.get() is not None
        return is_apart and not self.is_built_in and not self.is_command

    @property
    def _weights(self) -> str | None:
        _, sign, file = self.name.partition("@")
        if sign and not file:
            raise Refusal("arena.no_weights")
        return os.path.expanduser(file) if sign else None  # noqa: PTH111 (it never raises)

    def _weights_digests(self) -> dict[str, str]:
        file = self._weights
        return {file: hashlib.sha256(read_bytes(file)).hexdigest()} if file else {}

    def checked(self) -> "Entrant":
        """Refuses a bot that cannot be loaded here, or whose modules are not the expected ones."""
        if self.is_built_in:
            self.new(0)
            return replace(self, sources=self._weights_digests())
        if self.is_command:
            command_of(self.name)
            return self
        if self.is_hosted:
            return self._checked_in_host()
        if self.kind:
            check_class(self.kind.make, self.name)
            return self
        load_class(self.name)
        found = loaded_sources()
        for module, digest in self.sources.items():
            if found.get(module, digest) != digest:
                raise Refusal("arena.other_source", got=quoted(self.name), module=module)
        return replace(self, sources=found)

    def _checked_in_host(self) -> "Entrant":
        check = replace(self, limits=NO_LIMITS).checked
        try:
            found = bot_host.call(self.limits.start, check, is_start=True)
        except BotFailed as failure:
            why = failure.why("en")
            raise Refusal("arena.cannot_load", got=quoted(self.name), why=why) from None
        return replace(self, sources=found.sources)

    def new(self, seed: int) -> Chooser:
        """A fresh bot for one game. A user's class gets the seed and budget if it asks for them."""
        budget = self.budget
        if self.is_built_in:
            if self.sources and self.sources != self._weights_digests():
                raise Refusal("arena.other_weights", file=self._weights)
            level, seconds = self.name.partition("@")[0], budget.seconds
            return new_bot(
                level, seed, seconds=seconds, iterations=budget.iterations, weights=self._weights
            )
        if self.is_command:
            return CommandBot(self.name, seed, budget, self.limits)
        if self.is_hosted:
            return HostedBot(replace(self, limits=NO_LIMITS).new, seed, self.limits)
        kind = self.kind.make if self.kind else load_class(self.name)
        asked = inspect.signature(kind).parameters
        offered = {"seed": seed, "seconds": budget.seconds, "iterations": budget.iterations}
        return kind(**{k: v for k, v in offered.items() if k in asked and v is not None})

    def forfeited(self) -> None:
        """Its program starts afresh, because unread lines would answer the wrong questions."""
        if self.is_command:
            stop_program(self.name)


def all_checked(entrants: list[Entrant]) -> list[Entrant]:
    return [entrant.checked() for entrant in entrants]
