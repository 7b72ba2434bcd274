"""Sends the most costly requests that the limits allow, each to a server of its own.

For each it prints the answer, how long it took, how far the server's memory grew, and the slowest
move at another table meanwhile. Arguments choose the trials whose names hold them. It needs Linux.
"""

import json
import random
import re
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from http.client import HTTPConnection
from pathlib import Path

import httpx2
from websockets.sync.client import connect

import jungletable as jt
from jungletable.server.runtime.table_cache import MAX_IDLE_TABLES
from testkit.http_table import Table
from testkit.serving import serving

# A trial gets ready, and gives the part that is measured, which gives its outcome.
Measured = Callable[[], object]
Trial = Callable[[httpx2.Client], Measured]
_JSON = {"Content-Type": "application/json"}
_HEADERS = "game: papua\nplayers: 3\n"
_PEOPLE = ("human",) * 3
_SEATS = [{"kind": "human"}] * 3
_FULL = 4_990_000  # bytes


def outcome(answer: httpx2.Response) -> str:
    return f"{answer.status_code} {answer.json()['code'] if answer.is_error else ''}"


def posting(path: str, make: Callable[[], object]) -> Trial:
    """`make` gives the body's text, or its JSON. `{table}` is a running game's path."""

    def ready(client: httpx2.Client) -> Measured:
        table, body = Table(client, "papua", *_PEOPLE), make()
        text = body if isinstance(body, str) else json.dumps(body, ensure_ascii=False)
        url, content = path.format(table=table.path), text.encode()
        headers = _JSON | table.headers(table.see()["to_move"])
        return lambda: outcome(client.post(url, content=content, headers=headers))

    return ready


def long_record(moves: int) -> str:
    """Islanders who are caught and freed again and again, on a board full of cannibals."""
    options, rng = {"board": "ssss" + "oooc" * 28 + "ssss"}, random.Random(1)
    state, played = jt.new_game("papua", 3, **options), list[str]()
    while len(played) < moves:
        if state.to_move == jt.CHANCE:
            played.append(state.play_chance(rng))
        else:
            played.append(rng.choice(state.legal_moves()))
            state.play(played[-1])
    return jt.Record("papua", 3, options=options, moves=played).text()


def long_table(client: httpx2.Client) -> Table:
    return Table(client, "papua", *_PEOPLE, record=long_record(19_900))


def reading(tail: str) -> Trial:
    def ready(client: httpx2.Client) -> Measured:
        table = long_table(client)
        return lambda: outcome(table.get(0, tail))

    return ready


def take_back(table: Table) -> httpx2.Response:
    seat = table.see()["to_move"]
    consents = [table.tokens[other] for other in range(3) if other != seat]
    answer: httpx2.Response = table.post(seat, "/takeback", consents=consents)
    return answer


def taking_back(client: httpx2.Client) -> Measured:
    table = long_table(client)
    return lambda: outcome(take_back(table))


def loading(client: httpx2.Client) -> Measured:
    table = long_table(client)
    for _ in range(100):
        take_back(table).raise_for_status()
    for _ in range(MAX_IDLE_TABLES):  # they push it out of the memory
        Table(client, "papua", *_PEOPLE, sit=False)
    return lambda: outcome(table.get())


def never_reading(client: httpx2.Client) -> Measured:
    table = long_table(client)

    def listen() -> str:
        url = f"ws://127.0.0.1:{client.base_url.port}{table.path}/live"
        with connect(url, max_size=None, max_queue=0, close_timeout=0) as socket:
            for _ in range(10):  # each asks for the whole game
                socket.send(json.dumps({"token": table.tokens[0]}))
                time.sleep(0.09)
        return "left"

    return listen


@contextmanager
def sending(client: httpx2.Client, path: str, body: bytes, missing: int = 0) -> Iterator[None]:
    """Leaving it hangs up."""
    with closing(HTTPConnection("127.0.0.1", client.base_url.port, timeout=60)) as connection:
        connection.request("POST", path, body, _JSON | {"Content-Length": str(len(body) + missing)})
        yield


def stopping_short(client: httpx2.Client) -> Measured:
    def upload() -> str:
        with ExitStack() as stack:
            for _ in range(100):
                stack.enter_context(sending(client, "/api/records", b"#" * _FULL, missing=1))
            return outcome(client.post("/api/records", content=_HEADERS))

    return upload


def hanging_up(path: str, record: Callable[[], str]) -> Trial:
    """Times the sixteenth caller, up to the first line of the answer."""

    def ready(client: httpx2.Client) -> Measured:
        body = {"record": record()}
        with ExitStack() as stack:
            for _ in range(15):
                stack.enter_context(sending(client, path, json.dumps(body).encode()))
            time.sleep(0.3)

        def ask() -> int:
            with client.stream("POST", path, json=body) as answer:
                next(answer.iter_lines())
                return answer.status_code

        return ask

    return ready


_RECORDS: dict[str, Callable[[], str]] = {
    "80 KB of \\r": lambda: _HEADERS + "\r" * 80_000,
    "160 KB of combining marks": lambda: _HEADERS + "a" + "\u0301\u0316" * 40_000,
    "5 MB of U+FDFA": lambda: _HEADERS + "\ufdfa" * (_FULL // 3),
    "2.5 million lines": lambda: _HEADERS + "a\n" * (_FULL // 2),
    "2.5 million comments": lambda: _HEADERS + "#\n" * (_FULL // 2),
    "5 MB of control letters": lambda: _HEADERS + "#🌴" + "\x01" * _FULL,
    "a position of 1.6 million lists": lambda: '{"game": [' + "[]," * (_FULL // 3) + "[]]}",
    "19,900 moves": partial(long_record, 19_900),
}
TRIALS: dict[str, Trial] = {
    "nothing": lambda _: lambda: time.sleep(0.5),
    **{f"record: {name}": posting("/api/records", make) for name, make in _RECORDS.items()},
    "JSON: 480,000 unknown keys": posting(
        "/api/tables", lambda: "{" + ",".join(f'"{n:x}":0' for n in range(480_000)) + "}"
    ),
    "JSON: 1.6 million lists": posting(
        "/api/teaching/cacao/tools/pad",
        lambda: '{"given": {"seats": [' + "[]," * (_FULL // 3 - 4) + "[]]}}",
    ),
    "JSON: 5 million deep": posting("/api/board", lambda: "[" * _FULL),
    "JSON: 2.5 million escapes": posting(
        "/api/board", lambda: {"record": "#🌴" + "," * 2000 + "\\" * (_FULL // 2)}
    ),
    "JSON: a key of 5 MB": posting("/api/board", lambda: {"record": "", "🌴" + "x" * _FULL: 0}),
    "JSON: a move of 5 MB": posting("{table}/why", lambda: {"move": "\ufdfa" * (_FULL // 3)}),
    "JSON: a board of 5 MB": posting(
        "/api/tables",
        lambda: {"game": "papua", "seats": _SEATS, "options": {"board": "\ufdfa" * (_FULL // 3)}},
    ),
    "a table from 19,900 moves": posting(
        "/api/tables", lambda: {"record": long_record(19_900), "seats": _SEATS}
    ),
    "the analysis board at 3,990 moves": posting(
        "/api/board", lambda: {"record": long_record(3990)}
    ),
    "100 uploads that stop short": stopping_short,
    "a hint after 15 that hung up": hanging_up(
        "/api/board/hint",
        lambda: "game: cacao\nplayers: 2\n" + "draw ?\n" * 6 + "reveal sun\nreveal water",
    ),
    "a review after 15 that hung up": hanging_up("/api/board/review", partial(long_record, 1000)),
    "19,900 moves: the table": reading(""),
    "19,900 moves: a position": reading("/positions/19000"),
    "19,900 moves: the record": reading("/record"),
    "19,900 moves: a take-back": taking_back,
    "19,900 moves: loading after 100 take-backs": loading,
    "19,900 moves: a socket that never reads": never_reading,
}


def slowest_move(table: Table, stop: threading.Event) -> float:
    """Counts the look before each move too, so that no stall falls between two moves."""
    slowest = 0.0
    while not stop.is_set():
        started = time.perf_counter()
        now = table.see(table.see()["to_move"])
        table.move(now["seat"], now["legal_moves"][0], version=now["version"]).raise_for_status()
        slowest = max(slowest, time.perf_counter() - started)
        time.sleep(0.005)
    return slowest


def megabytes(pid: int, name: str) -> float:
    return int(re.findall(rf"{name}:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1000


def measure(trial: Trial) -> str:
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(f"sqlite:///{folder}/tables.db") as server,
        httpx2.Client(base_url=server.url, timeout=120) as client,
        httpx2.Client(base_url=server.url, timeout=120) as other,
        ThreadPoolExecutor(1) as thread,
    ):
        pid, stop, measured = server.process.pid, threading.Event(), trial(client)
        table = Table(other, "papua", *_PEOPLE, record=long_record(0))
        table.play(1)
        Path(f"/proc/{pid}/clear_refs").write_text("5")  # the peak starts again from here
        before = megabytes(pid, "VmRSS")
        playing, started = thread.submit(slowest_move, table, stop), time.perf_counter()
        try:
            result = measured()
        finally:
            stop.set()
        seconds, growth = time.perf_counter() - started, megabytes(pid, "VmHWM") - before
        return (
            f"{seconds:6.2f} s {growth:5.0f} MB {1000 * playing.result():6.0f} ms  {result or ''}"
        )


def main() -> None:
    print(f"{'':44}{'time':>8} {'memory':>8} {'a move':>9}  answer")
    for name, trial in TRIALS.items():
        if any(part in name for part in sys.argv[1:] or [""]):
            print(f"{name:44}{measure(trial)}", flush=True)


if __name__ == "__main__":
    main()
