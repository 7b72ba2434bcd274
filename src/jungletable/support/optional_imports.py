"""Optional libraries."""

import os
import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec

from jungletable.support.errors import Refusal


class MissingExtra(Refusal, ImportError):
    """An ImportError for programs, and a Refusal so that the command line shows one line."""


@contextmanager
def needing(extra: str, *only: str) -> Iterator[None]:
    """If an import inside fails, the error names the command that installs the extra.

    `only` names those of its libraries that are needed here. Another may lack a new Python.
    """
    try:
        yield
    except ModuleNotFoundError as error:
        needed = [one for one in _requirements(extra) if one.startswith(only or "")]
        command = _install_command(needed or [str(error.name)])
        raise MissingExtra("extra.missing", library=error.name, extra=extra, run=command) from None


def _requirements(extra: str) -> list[str]:
    """Named one by one, because jungletable itself is on no index."""
    from importlib import metadata  # slow to import

    installed = next(iter(metadata.distributions(name="jungletable")), None)
    parts = (line.partition(";") for line in (installed and installed.requires) or [])
    return [library.strip() for library, _, marker in parts if f'extra == "{extra}"' in marker]


def _install_command(requirements: list[str]) -> str:
    """For this very Python. An environment that uv made has no pip."""
    if find_spec("pip"):
        words = [sys.executable, "-m", "pip", "install", *requirements]
    else:
        words = ["uv", "pip", "install", "--python", sys.executable, *requirements]
    if os.name == "nt":  # its shell knows only double quotes
        return " ".join(f'"{word}"' if set(word) & set(" >") else word for word in words)
    return shlex.join(words)
