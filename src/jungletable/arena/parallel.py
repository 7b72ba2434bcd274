"""Plays games on several cores, or on a cluster."""

import multiprocessing
import os
import secrets
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from itertools import islice
from multiprocessing.context import SpawnContext, SpawnProcess
from types import ModuleType
from typing import TypeVar

from jungletable.arena.cluster import connected, spread
from jungletable.arena.programs import cluster_run, descendants, kill, stop_programs, wait_or_kill
from jungletable.support.errors import Refusal

A = TypeVar("A")
T = TypeVar("T")
_QUEUED_FOR_EACH_JOB = 4
_MAX_JOBS = 61 if sys.platform == "win32" else sys.maxsize  # a limit of its process pool


def play_games(
    play: Callable[[A], T],
    games: Iterable[A],
    jobs: int,
    scheduler: str | None = None,
    *,
    apart: bool = False,
    import_main: bool = True,
) -> Generator[T, None, None]:
    """Yields outcomes as the games end. Closing the generator stops the games that are running.

    With `apart`, a single job gets a process of its own too. Without `import_main`, workers do not
    run the caller's script, which then needs no guard but cannot define `play`.
    """
    if scheduler is not None:
        with connected(scheduler) as client:
            yield from spread(client, partial(_in_run, secrets.token_hex(8), play), games)
    elif jobs == 1 and not apart:
        try:
            yield from map(play, games)
        finally:
            stop_programs()
    else:
        yield from _in_processes(play, games, min(jobs, _MAX_JOBS), import_main)


def _in_run(run: str, play: Callable[[A], T], game: A) -> T:
    before = cluster_run.set(run)
    try:
        return play(game)
    finally:
        cluster_run.reset(before)


def _in_processes(
    play: Callable[[A], T], games: Iterable[A], jobs: int, import_main: bool
) -> Generator[T, None, None]:
    waiting, others = iter(games), set(multiprocessing.active_children())
    context = SpawnContext() if import_main else _ContextWithoutMain()
    pool = ProcessPoolExecutor(jobs, context, _start_worker)
    try:
        running = {pool.submit(play, game) for game in islice(waiting, jobs * _QUEUED_FOR_EACH_JOB)}
        while running:
            ended, running = wait(running, return_when=FIRST_COMPLETED)
            running |= {pool.submit(play, game) for game in islice(waiting, len(ended))}
            for game in ended:
                yield game.result()
    except BrokenProcessPool:
        raise Refusal("arena.process_died") from None
    finally:
        programs = []
        for worker in set(multiprocessing.active_children()) - others:
            programs += descendants(worker.pid) if worker.pid else []
            worker.kill()  # a bot may ignore anything gentler
        wait_or_kill(programs)
        pool.shutdown()


class _ProcessWithoutMain(SpawnProcess):
    def start(self) -> None:
        # Spawning tells the child to import whatever file `__main__` comes from.
        main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
        try:
            super().start()
        finally:
            sys.modules["__main__"] = main


class _ContextWithoutMain(SpawnContext):
    Process = _ProcessWithoutMain


def _start_worker() -> None:
    # Ctrl-C reaches every process of the terminal; only the parent should act on it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Standard output is the parent's result. This also turns away C code and child processes.
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """A parent that is killed outright cannot stop its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        kill(descendants(os.getpid()))
        os._exit(1)
