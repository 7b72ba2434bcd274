"""A bot in any language, named `cmd:PROGRAM ARGS`."""

import json
import os
import random
import shlex
import shutil
from pathlib import Path

from jungletable.arena.programs import program
from jungletable.arena.time_limits import TimeLimits
from jungletable.bots.budget import Budget
from jungletable.core.view import View
from jungletable.support.errors import Refusal
from jungletable.support.text import quoted

PREFIX = "cmd:"


class CommandBot:
    def __init__(self, name: str, seed: int, budget: Budget, limits: TimeLimits) -> None:
        self._program = program(name, command_of(name))
        self._rng = random.Random(seed)
        self._budget = budget
        self._limits = limits

    def choose(self, view: View) -> str:
        question = {
            "position": view.position(),
            "seat": view.seat,
            "legal_moves": view.legal_moves(),
            "seconds": self._budget.seconds,
            "iterations": self._budget.iterations,
            "seed": self._rng.getrandbits(31),  # fits any language's integer
        }
        is_start = not self._program.has_answered  # it has no other way to say that it is ready
        timeout = self._limits.start if is_start else self._limits.move
        answer = self._program.ask(json.dumps(question).encode(), timeout, is_start=is_start)
        return answer.decode("utf-8-sig", "replace").strip().strip('"')


def command_of(name: str) -> list[str]:
    """The program and its arguments, split as a shell would split them. No shell runs."""
    text = name.removeprefix(PREFIX)
    try:
        command = shlex.split(text.replace("\\", "\\\\") if os.name == "nt" else text)
    except ValueError:
        command = []
    if not command or "\0" in text:
        raise Refusal("arena.bad_command", got=quoted(name))
    if not (found := shutil.which(os.path.expanduser(command[0]))):  # noqa: PTH111 (keeps "./")
        raise Refusal("arena.no_program", got=quoted(command[0]))
    return [found, *command[1:]]


def short_name(name: str) -> str:
    """The first script that the command names, or else its program."""
    first, *arguments = command_of(name)
    scripts = (word for word in arguments if Path(word).suffix and os.path.isfile(word))  # noqa: PTH113
    return Path(next(scripts, first)).stem
