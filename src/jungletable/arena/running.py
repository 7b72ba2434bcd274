"""Plays games on several cores, or on a cluster."""

import multiprocessing
import signal
import sys
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from itertools import islice
from typing import TypeVar

from jungletable.arena.cluster import connected, spread
from jungletable.core.errors import Refusal

A = TypeVar("A")
T = TypeVar("T")
_QUEUED_FOR_EACH_JOB = 4
_MOST_JOBS = 61 if sys.platform == "win32" else sys.maxsize  # a limit of its process pool


def play_games(
    play: Callable[[A], T], games: Iterable[A], jobs: int, scheduler: str | None = None
) -> Generator[T, None, None]:
    """Outcomes as the games end. Closing the generator stops the games that are running."""
    if scheduler is not None:
        with connected(scheduler) as client:
            yield from spread(client, play, games)
    elif jobs == 1:
        yield from map(play, games)
    else:
        yield from _in_processes(play, games, min(jobs, _MOST_JOBS))


def _in_processes(
    play: Callable[[A], T], games: Iterable[A], jobs: int
) -> Generator[T, None, None]:
    waiting, others = iter(games), set(multiprocessing.active_children())
    context = multiprocessing.get_context("spawn")
    # Ctrl-C reaches every process of the terminal; only this one should act on it.
    pool = ProcessPoolExecutor(jobs, context, signal.signal, (signal.SIGINT, signal.SIG_IGN))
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
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown()
