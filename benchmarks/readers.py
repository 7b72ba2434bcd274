"""Fuzzes the readers for time and memory: `python -m benchmarks.readers [TRIALS] [SEED]`.

Each input is a short unit repeated in some place of a file, at a tenth of the size limit and at the
limit. It prints the costliest, and fails if one is over a target or grows faster than its input.
"""

import json
import random
import signal
import sys
import time
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

import jungletable as jt
from jungletable.records.lines import MAX_LINE
from jungletable.support.files import MAX_BYTES

MAX_SECONDS, MAX_MEGABYTES, MAX_PAUSE = 1.0, 100, 0.1
PAPUA, CACAO = "game: papua\nplayers: 3\n", "game: cacao\nplayers: 2\n"
POSITION = json.dumps(jt.new_game("papua").position())[:-1]
BEFORE = (
    "",
    "😀\n",
    PAPUA,
    CACAO,
    PAPUA + "roll 1",
    PAPUA + "roll 1\n#",
    CACAO + "place 1111 ",
    *(PAPUA + name for name in ("names: ", "names,", "title: ", "board: ", "position: ")),
    '{"',
    POSITION + ', "comment": ',
)
UNITS = (
    "\r",
    "\n",
    "\r\n",
    " ",
    "\t",
    ",",
    ";",
    '"',
    "\\",
    "#",
    ">",
    ":",
    "=",
    "[",
    "{",
    "-",
    ".",
    "a",
    "a\n",
    "1",
    "s",
    "o",
    "```",
    "//",
    '"":0,',
    "roll 1\n",
    "pass ",
    "draw ?\n",
    "\0",
    "\u0301\u0316",
    "\ufdfa",
    "\u200e",
    "\u3000",
    "、",
    "ｱﾞ",
    "😀",
)
KNOWN = (
    *((PAPUA, unit) for unit in ("\r", "\u0301\u0316", "\ufdfa", "a\n", "#\n", "pass\n")),
    (PAPUA + "title: ", '\\"'),
    (POSITION + ', "comment": [', "[],"),
)


class Cost(NamedTuple):
    seconds: float
    pause: float  # the longest that another thread would have waited for the GIL
    megabytes: float


def cost(read: Callable[[], object]) -> Cost:
    """In CPU time. A signal's handler runs when a thread switch could, so it finds the pauses."""
    ticks = [time.process_time()]
    signal.signal(signal.SIGALRM, lambda *_: ticks.append(time.process_time()))
    signal.setitimer(signal.ITIMER_REAL, 0.002, 0.002)
    with suppress(jt.Refusal):
        read()
    signal.setitimer(signal.ITIMER_REAL, 0)
    ticks.append(time.process_time())
    tracemalloc.start()
    with suppress(jt.Refusal):
        read()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    pause = max(after - before for before, after in pairwise(ticks))
    return Cost(ticks[-1] - ticks[0], pause, peak / 1e6)


def filled(before: str, unit: str, size: int) -> str:
    return before + unit * ((size - len(before.encode())) // len(unit.encode()))


def long_game(size: int) -> str:
    """A legal record that never ends, on a board that chance does not cross."""
    state, rng = jt.new_game("papua", 3, board="ss" + "oogooc" * 19 + "oos"), random.Random(1)
    record = jt.Record("papua", 3, options=state.options)
    while (size := size - 1 - len(move := rng.choice(state.legal_moves()))) > 300:
        state.play(move)
        record.moves.append(move)
    return record.text()


def cases(trials: int, seed: int) -> Iterator[tuple[str, Callable[[int], str]]]:
    rng = random.Random(seed)
    yield "a legal game", long_game
    drawn = [
        (rng.choice(BEFORE), "".join(rng.choices(UNITS, k=rng.randint(1, 3))))
        for _ in range(trials)
    ]
    for before, unit in (*KNOWN, *drawn):

        def text(size: int, before: str = before, unit: str = unit) -> str:
            return filled(before, unit, size)

        yield f"{before[-24:]!a} + {unit!a}…", text


def readers(text: str) -> Callable[[], None]:
    content = text.encode()

    def read() -> None:
        with suppress(jt.Refusal):
            jt.new_game("papua", board=text)
        with suppress(jt.Refusal):
            jt.new_game("cacao").play(text)
        jt.parse_record(content)

    return read


def main(trials: int = 200, seed: int = 1) -> int:
    readers(PAPUA + "title: é")()  # imports are not the input's cost
    rows, faults = [], 0
    for name, text in cases(trials, seed):
        # The first is just within the limit on a line, where the most work is done on one.
        line, small, large = (
            cost(readers(text(size))) for size in (MAX_LINE, MAX_BYTES // 10, MAX_BYTES)
        )
        worst = Cost(*map(max, line, small, large))
        too_much = any(map(float.__gt__, worst, (MAX_SECONDS, MAX_PAUSE, float(MAX_MEGABYTES))))
        grows = large.seconds > 25 * small.seconds + 0.05
        if too_much or grows or large.megabytes > 25 * small.megabytes + 1:
            faults += 1
            print("FAULT", name, small, large)
        rows.append((worst, name))
    for place, measure in enumerate(Cost._fields):
        print(f"Most {measure}:")
        for worst, name in sorted(rows, key=lambda row: -row[0][place])[:3]:
            print(f"{worst[place]:10.3f}  {name}")
    print(f"{len(rows)} inputs, {faults} faults")
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
