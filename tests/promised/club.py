"""A club's database as the release b5ba5c7 left it, its backup, and what that release answered.

That release wrote every `b5ba5c7.*` file but the settings, which it read. Never regenerate them.
"""

import gzip
import json
import time
from pathlib import Path

FOLDER = Path(__file__).parent


def sample(name):
    return json.loads((FOLDER / f"b5ba5c7.{name}").read_text("utf-8"))


ANSWERED = sample("json")


def unpacked(name, folder):
    file = folder / name
    file.write_bytes(gzip.decompress((FOLDER / f"b5ba5c7.{name}.gz").read_bytes()))
    return file


def clock_of_that_day():
    """Runs on from when the server stopped, so that no table times out as the sample ages."""
    start = time.monotonic()
    return lambda: ANSWERED["at"] + time.monotonic() - start
