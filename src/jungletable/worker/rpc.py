"""The one function that JavaScript calls. Arguments and results cross as JSON text."""

import json
import sys
import time
from collections.abc import Callable
from pathlib import Path
from random import SystemRandom

from jungletable.support.errors import Refusal, refusal_json
from jungletable.support.fields import Json
from jungletable.tables.errors import STATUSES
from jungletable.worker import search
from jungletable.worker.back_end import LocalBackEnd
from jungletable.worker.local_tables import LocalTables

_tables = LocalTables(time.time, SystemRandom())
_reviews = search.Reviews()


def _request(
    path: str, body: Json | None, token: str | None, language: str, review: Json | None = None
) -> Json:
    """As in the page, a body makes it a POST."""
    end = LocalBackEnd(_tables, token, language, review)
    return end.request("GET" if body is None else "POST", path, body or {})


_METHODS: dict[str, Callable[..., object]] = {
    "request": _request,
    "load": _tables.load,
    "check": _tables.check,
    "watch": _tables.watch,
    "unwatch": _tables.unwatch,
    "update": _tables.update,
    "bot_job": _tables.bot_job,
    "bot_move": _tables.bot_move,
    "choose": search.choose,
    "advise": search.advise,
    "start_review": _reviews.start,
    "continue_review": _reviews.next,
    "stop_review": _reviews.stop,
}


def call(method: str, arguments: str, language: str) -> str:
    """Returns `{"value": …}`, or `{"refusal": …, "status": …}`.

    If it needs a network or a module that has not been fetched yet, it returns that file's name.
    """
    try:
        return json.dumps({"value": _METHODS[method](**json.loads(arguments))})
    except Refusal as refusal:
        status = STATUSES.get(type(refusal), 422)
        return json.dumps({"refusal": refusal_json(refusal, language), "status": status})
    except ImportError:
        sys.path_importer_cache.clear()  # `invalidate_caches` needs modules that are left out
        return "later.data"
    except FileNotFoundError as error:
        return Path(error.filename).relative_to(Path(__file__).parents[2]).as_posix()
