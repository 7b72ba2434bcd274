"""A bot in a match: a level, or a user's `module:Class`."""

import hashlib
import importlib
import inspect
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from types import ModuleType
from typing import Protocol

from jungletable.arena.bot_errors import described_with_line
from jungletable.bots.levels import LEVELS, new_bot
from jungletable.bots.search.sequential_halving import Budget
from jungletable.core.view import View
from jungletable.support.errors import Refusal
from jungletable.support.optional_imports import MissingExtra
from jungletable.support.text import quoted

_sources: dict[ModuleType, str] = {}


class Chooser(Protocol):
    def choose(self, view: View) -> str: ...


@dataclass(frozen=True)
class Entrant:
    name: str
    budget: Budget
    source: str | None = None  # a digest of its module, since a cluster may hold an older one

    def checked(self) -> "Entrant":
        """Refuses a bot that cannot be loaded here, or whose module is not the expected one."""
        if self.name in LEVELS:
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

    def new(self, seed: int) -> Chooser:
        """A fresh bot for one game. A user's class gets the seed and budget if it asks for them."""
        budget = self.budget
        if self.name in LEVELS:
            return new_bot(self.name, seed, seconds=budget.seconds, iterations=budget.iterations)
        kind = _load(self.name)
        asked = inspect.signature(kind).parameters
        offered = {"seed": seed, "seconds": budget.seconds, "iterations": budget.iterations}
        return kind(**{k: v for k, v in offered.items() if k in asked and v is not None})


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
    if not (callable(kind) and hasattr(kind, "choose")):
        raise Refusal("arena.no_choose", got=quoted(name))
    return kind
