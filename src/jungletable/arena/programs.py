"""Child processes that answer each line with a line. One is kept from game to game."""

import subprocess
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from contextvars import ContextVar
from queue import Empty, SimpleQueue

import psutil

from jungletable.arena.bot_errors import BotFailed
from jungletable.support.errors import Refusal

_MAX_ANSWER = 1_000_000  # bytes
_EXIT_SECONDS = 1.0  # for a program to end by itself, once its input has ended
# A cluster's workers outlive a match. Each run has a name, and starts its programs afresh.
cluster_run = ContextVar[str | None]("cluster_run", default=None)
_running: dict[str, "Program"] = {}


class Program:
    def __init__(self, command: Sequence[str], environment: Mapping[str, str] | None) -> None:
        self.run = cluster_run.get()
        self.has_answered = False
        try:
            self._process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment
            )
        except OSError as error:
            why = Refusal("arena.cannot_start", why=error.strerror)
            raise BotFailed("NoAnswer", why) from None

    def ask(self, line: bytes, timeout: float | None, *, is_start: bool = False) -> bytes:
        answers = SimpleQueue[bytes]()
        if timeout is None:
            self._exchange(line, answers)
        else:  # writing can block too, and Windows has no timeout for pipes
            threading.Thread(target=self._exchange, args=(line, answers), daemon=True).start()
        try:
            answer = answers.get(timeout=timeout)
        except Empty:
            self._kill()
            code = "arena.slow_start" if is_start else "arena.timed_out"
            raise BotFailed("Timeout", Refusal(code, seconds=f"{timeout:g}")) from None
        if not answer:
            self.stop()
            why = Refusal("arena.program_ended", status=self._process.returncode)
            raise BotFailed("NoAnswer", why)
        self.has_answered = True
        return answer

    @property
    def is_stopped(self) -> bool:
        return self._process.returncode is not None

    def stop(self) -> None:
        """Ends its input, gives it a moment to finish, and kills what is left."""
        if self.is_stopped:
            return
        started = descendants(self._process.pid)
        # In a thread, because closing waits for a write that is blocked.
        threading.Thread(target=self._close_input, daemon=True).start()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_EXIT_SECONDS)
        self._kill()
        kill(started)

    def _close_input(self) -> None:
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.close()

    def _kill(self) -> None:
        started = [] if self.is_stopped else descendants(self._process.pid)
        self._process.kill()
        kill(started)
        self._process.wait()

    def _exchange(self, line: bytes, answers: SimpleQueue[bytes]) -> None:
        assert self._process.stdin and self._process.stdout
        try:
            self._process.stdin.write(line + b"\n")
            self._process.stdin.flush()
            answers.put(self._process.stdout.readline(_MAX_ANSWER))
        except (OSError, ValueError):
            answers.put(b"")


def program(
    name: str, command: Sequence[str], environment: Mapping[str, str] | None = None
) -> Program:
    """This process's program of that name. It is started unless it runs already."""
    found = _running.get(name)
    if not found or found.is_stopped or found.run != cluster_run.get():
        stop_program(name)
        _running[name] = Program(command, environment)
    return _running[name]


def stop_program(name: str) -> None:
    if found := _running.pop(name, None):
        found.stop()


def stop_programs() -> None:
    for name in list(_running):
        stop_program(name)


def descendants(pid: int) -> list[psutil.Process]:
    try:
        return list(psutil.Process(pid).children(recursive=True))
    except psutil.Error:
        return []


def kill(processes: list[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.Error):
            process.kill()


def wait_or_kill(processes: list[psutil.Process]) -> None:
    """Gives programs whose input has ended a moment to finish."""
    end = time.monotonic() + _EXIT_SECONDS
    try:
        while time.monotonic() < end and any(map(_is_alive, processes)):
            time.sleep(0.01)
    finally:
        kill(processes)


def _is_alive(process: psutil.Process) -> bool:
    try:
        return bool(process.status() != psutil.STATUS_ZOMBIE)
    except psutil.Error:
        return False
