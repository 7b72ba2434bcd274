"""A deal: a text that fixes every draw, reveal and roll, whatever is played.

Each stream, such as a seat's draws or the pile, is a row of hashes of the text. This is a stored
format, so it must give the same outcomes in every release. `docs/bot-authors/http.md` defines it.
"""

import hashlib
from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Self

from jungletable.core.history import History
from jungletable.core.internals import game_of, kernel_of, play_typed
from jungletable.core.move import CHANCE
from jungletable.core.state import State


def number_of(deal: str, stream: str, index: int = 0) -> int:
    text = f"{deal}\n{stream}\n{index}".encode()
    return int.from_bytes(hashlib.sha256(text).digest()[:8], "big")


def _stream_of(state: State) -> str | None:
    return game_of(state).stream_of(kernel_of(state)) if state.to_move == CHANCE else None


def chance_move(state: State, number: int) -> str:
    """The pieces or faces lie in the order of their moves' texts, and the number picks one."""
    game = game_of(state)
    counts = sorted((game.move(code), n) for code, n in kernel_of(state).weights().items())
    pieces = [move for move, count in counts for _ in range(count)]
    return pieces[number % len(pieces)]


class DealtHistory(History):
    def __init__(self, start: State, moves: Sequence[str], deal: str) -> None:
        self._deal = deal
        self._streams: list[str | None] = []  # of each move
        super().__init__(start, moves)

    def copy(self) -> Self:
        twin = super().copy()
        twin.__dict__["_streams"] = self._streams.copy()
        return twin

    def extend(self, moves: Sequence[str]) -> None:
        for move in moves:
            stream = _stream_of(self.state)
            super().extend([move])
            self._streams.append(stream)

    def take_back(self, count: int) -> None:
        super().take_back(count)
        del self._streams[count:]

    def with_chance(self, moves: list[str], rng: Random | None = None) -> list[str]:
        state, drawn = self.state.copy(), Counter(self._streams)
        played: list[str] = [play_typed(state, move) for move in moves]
        while stream := _stream_of(state):
            number = number_of(self._deal, stream, drawn[stream])
            played.append(play_typed(state, chance_move(state, number)))
            drawn[stream] += 1
        return played
