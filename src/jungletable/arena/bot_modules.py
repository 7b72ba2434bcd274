"""Imports a user's `module:Class`, and notes which versions of their modules that loaded."""

import hashlib
import importlib
import sys
from collections.abc import Callable
from pathlib import Path

from jungletable.arena.bot_errors import described_with_line
from jungletable.arena.bot_host import Chooser
from jungletable.bots.levels import LEVELS
from jungletable.support.errors import Refusal
from jungletable.support.optional_imports import MissingExtra
from jungletable.support.text import quoted

_LIBRARY_FOLDERS = {"site-packages", "dist-packages"}
_sources: dict[str, str] = {}


def load_class(name: str) -> Callable[..., Chooser]:
    module, _, attribute = name.partition(":")
    if not module or not attribute:
        raise Refusal("arena.unknown_bot", got=quoted(name), levels=", ".join(LEVELS))
    if module.endswith(".py"):
        raise Refusal("arena.file_name", name=f"{Path(module).stem}:{attribute}")
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        if module not in sys.modules:
            _import_noting_sources(module)
        kind: Callable[..., Chooser] = getattr(importlib.import_module(module), attribute)
    except (MissingExtra, KeyboardInterrupt):
        raise
    except BaseException as error:
        why = described_with_line(error)
        raise Refusal("arena.cannot_load", got=quoted(name), why=why) from error
    check_class(kind, name)
    return kind


def check_class(kind: object, name: str) -> None:
    if not (callable(kind) and hasattr(kind, "choose")):
        raise Refusal("arena.no_choose", got=quoted(name))


def loaded_sources() -> dict[str, str]:
    """The digest of each module of the users' own that this process has imported for a bot."""
    return dict(_sources)


def _import_noting_sources(module: str) -> None:
    before = set(sys.modules)
    importlib.import_module(module)
    for name in set(sys.modules) - before:
        package = name.partition(".")[0]
        if package == "jungletable" or package in sys.stdlib_module_names:
            continue
        file = Path(getattr(sys.modules[name], "__file__", None) or "")
        is_own = package == module.partition(".")[0] or _LIBRARY_FOLDERS.isdisjoint(file.parts)
        if is_own and file.suffix == ".py" and file.is_file():
            _sources[name] = hashlib.sha256(file.read_bytes().replace(b"\r\n", b"\n")).hexdigest()
