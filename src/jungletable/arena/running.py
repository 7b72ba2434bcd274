"""Plays a match's games on several cores."""

import multiprocessing
import os
import signal
from collections.abc import Generator
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from itertools import islice

from jungletable.arena.match import Match, Outcome
from jungletable.core.errors import Refusal

_QUEUED_FOR_EACH_JOB = 4


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_games(match: Match, games: int, jobs: int) -> Generator[Outcome, None, None]:
    """Outcomes as the games end. Closing the generator stops the games that are running."""
    if jobs == 1:
        yield from map(match.play, range(games))
        return
    numbers, others = iter(range(games)), set(multiprocessing.active_children())
    context = multiprocessing.get_context("spawn")
    # Ctrl-C reaches every process of the terminal; only this one should act on it.
    pool = ProcessPoolExecutor(jobs, context, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    try:
        running = {pool.submit(match.play, n) for n in islice(numbers, jobs * _QUEUED_FOR_EACH_JOB)}
        while running:
            ended, running = wait(running, return_when=FIRST_COMPLETED)
            running |= {pool.submit(match.play, number) for number in islice(numbers, len(ended))}
            for game in ended:
                yield game.result()
    except BrokenProcessPool:
        raise Refusal("arena.process_died") from None
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown()
