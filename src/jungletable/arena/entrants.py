"""A bot in a match: a level, or a user's `module:Class`."""

import importlib
import inspect
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from jungletable.bots.levels import LEVELS, new_bot
from jungletable.bots.search import Budget
from jungletable.core.errors import Refusal
from jungletable.core.extras import MissingExtra
from jungletable.core.text import quoted
from jungletable.core.view import View


class Chooser(Protocol):
    def choose(self, view: View) -> str: ...


@dataclass(frozen=True)
class Entrant:
    name: str
    budget: Budget

    def check(self) -> None:
        if self.name not in LEVELS:
            _load(self.name)

    def new(self, seed: int) -> Chooser:
        """A fresh bot for one game. A user's class gets the seed and budget if it asks for them."""
        budget = self.budget
        if self.name in LEVELS:
            return new_bot(self.name, seed, seconds=budget.seconds, iterations=budget.iterations)
        kind = _load(self.name)
        asked = inspect.signature(kind).parameters
        offered = {"seed": seed, "seconds": budget.seconds, "iterations": budget.iterations}
        return kind(**{k: v for k, v in offered.items() if k in asked and v is not None})


def described(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"[:300]


def _load(name: str) -> Callable[..., Chooser]:
    module, _, attribute = name.partition(":")
    if not module or not attribute:
        raise Refusal("arena.unknown_bot", got=quoted(name), levels=", ".join(LEVELS))
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        kind: Callable[..., Chooser] = getattr(importlib.import_module(module), attribute)
    except MissingExtra:
        raise
    except (Exception, SystemExit) as error:
        raise Refusal("arena.cannot_load", got=quoted(name), why=described(error)) from error
    if not (callable(kind) and hasattr(kind, "choose")):
        raise Refusal("arena.no_choose", got=quoted(name))
    return kind
