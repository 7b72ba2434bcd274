"""Runs work on a Dask cluster. Each task depends on its arguments alone, so a rerun is safe."""

import logging
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from itertools import islice
from typing import Any, TypeVar

from jungletable.support.errors import Refusal
from jungletable.support.optional_imports import needing
from jungletable.support.text import quoted

A = TypeVar("A")
T = TypeVar("T")
_PATIENCE = 10  # seconds, for the scheduler to answer
_QUEUED = 512


@contextmanager
def connected(scheduler: str) -> Iterator[Any]:
    with needing("cluster"):
        from distributed import Client
    try:
        client = Client(scheduler, timeout=_PATIENCE, set_as_default=False)
    except (OSError, ValueError) as error:
        raise Refusal("arena.no_scheduler", got=quoted(scheduler), why=str(error)) from None
    with client:
        if not client.nthreads():
            logging.getLogger("jungletable").warning("Waiting for a worker to join the cluster.")
        yield client


def spread(client: Any, work: Callable[[A], T], pieces: Iterable[A]) -> Generator[T, None, None]:
    """Yields results as they finish. The scheduler reruns the tasks of a worker that died."""
    from distributed import KilledWorker, as_completed

    waiting = iter(pieces)
    running = as_completed(loop=client.loop)

    def submit(count: int) -> None:
        for piece in islice(waiting, count):
            running.add(client.submit(work, piece, pure=False))

    submit(_QUEUED)
    try:
        for ended in running:
            submit(1)
            yield ended.result()
    except (KilledWorker, CancelledError):
        raise Refusal("arena.process_died") from None
