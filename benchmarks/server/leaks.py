"""Plays each game twice, with other secret tiles for a seat's rivals, and compares every byte.

What the seat and a spectator get from the socket, reconnects, calls and errors must be the same.
The arguments are the number of games, and `--modules` for random mixes in place of the base game.
"""

import random
import re
import sys
from collections import deque
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from unittest.mock import patch

import jungletable as jt
from jungletable.core.history import History
from testkit.games import random_mix, walk
from testkit.http_table import Table, started, update_where

_PER_TASK = 10
_TIMES = re.compile('"(now|played_at)":[0-9.]+')


def twins(number: int, has_modules: bool) -> tuple[jt.Record, jt.Record, int]:
    """Two games that look alike to one seat."""
    players, options = 2 + number % 3, {"work": "manual" if number % 10 == 9 else "auto"}
    if has_modules:
        _, players, options = random_mix(number)
    seat = number // 3 % players
    moves = [move for _, move in walk(("cacao", players, options), number, limit=1000) if move]
    known = (
        History(jt.new_game("cacao", players, **options), moves[:-1]).moves_seen_by(seat)
        + moves[-1:]
    )
    first, hidden = (jt.Record("cacao", players, options=options, moves=m) for m in (moves, known))
    return first, jt.parse_record(hidden.text(), rng=random.Random(number)), seat


def sent(client: object, record: jt.Record, seat: int) -> Iterator[str]:
    """The server draws what the record says. It stops before the last move, which shows all."""
    script, rng = deque(record.moves), random.Random(1)

    def scripted(line: History, moves: list[str], _: random.Random) -> list[str]:
        state = line.state.copy()
        for move in moves:
            state.play(move)
        played = [script.popleft() for _ in moves]
        while state.to_move == jt.CHANCE:
            state.play(script[0])
            played.append(script.popleft())
        return played

    with patch.object(History, "with_chance", scripted), ExitStack() as stack:
        table = Table(client, "cacao", *["human"] * record.players, options=record.options)
        sockets = {watcher: stack.enter_context(table.live(watcher)) for watcher in (seat, None)}
        for socket in sockets.values():
            update_where(socket, lambda update: update["watchers"] and update["present"])
        now = table.see()
        while len(script) > 1:
            answer = table.move(mover := now["to_move"], script[0], version=now["version"])
            now = answer.json()
            texts = [answer.text] if mover == seat else []
            texts += [socket.receive_text() for socket in sockets.values()]
            watcher = rng.choice([seat, None])
            tail = rng.choice(["", "/record", f"/positions/{rng.randrange(len(now['history']))}"])
            texts.append(table.get(watcher, tail).text)
            if rng.random() < 0.2:
                texts.append(table.move(watcher, "place 3100 0,0", version=now["version"]).text)
                sockets[watcher].send_json({"token": table.tokens.get(watcher)})  # a first sync
                texts.append(sockets[watcher].receive_text())
            yield from (_TIMES.sub("", text).replace(table.id, "") for text in texts)


def compare(has_modules: bool, first: int) -> tuple[int, int]:
    """The bytes compared, and the games whose secrets really differed."""
    size = differed = 0
    with started("sqlite://") as client:
        for number in range(first, first + _PER_TASK):
            one, other, seat = twins(number, has_modules)
            texts = [list(sent(client, record, seat)) for record in (one, other)]
            assert texts[0] == texts[1], f"game {number} leaks"
            size += sum(map(len, texts[0]))
            differed += one.moves != other.moves
    return size, differed


def main() -> None:
    games = next((int(word) for word in sys.argv[1:] if word.isdigit()), 1000)
    task = partial(compare, "--modules" in sys.argv)
    with ProcessPoolExecutor() as pool:
        size, differed = map(sum, zip(*pool.map(task, range(0, games, _PER_TASK)), strict=True))
    print(f"{games} games, {differed} with other secrets: {size / 1e6:.0f} MB, all the same")


if __name__ == "__main__":
    main()
