"""Collects garbage little and often, because a collection stops every table at once.

Python waits until objects have grown in number. On a busy server new ones only replace old ones, so
it would wait long, and then take a tenth of a second over them all. Without this, the slowest
1% of moves at 1,000 tables take several times as long (`benchmarks/server/load.py`).
"""

import gc
import threading
import time

_YOUNG_EVERY = 0.04  # seconds
_ALL_EVERY = 15_000  # young collections


def collect_in_small_steps() -> None:
    gc.freeze()  # the modules stay for good
    gc.set_threshold(10_000, 10, _ALL_EVERY)
    threading.Thread(target=_collect, name="gc", daemon=True).start()


def _collect() -> None:
    while True:
        for _ in range(_ALL_EVERY):
            time.sleep(_YOUNG_EVERY)
            gc.collect(1)
        gc.collect()
