"""Games as NumPy arrays in the learning environments' encoding."""

import os
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from jungletable.arena.match import Outcome
from jungletable.core.move import CHANCE
from jungletable.core.state import State
from jungletable.envs.encoding import Encoding
from jungletable.support.optional_imports import needing

with needing("rl", "numpy"):
    import numpy as np


class GameArrays(ExitStack):
    """Keeps its rows in temporary files beside the target, so that memory sets no limit."""

    def __init__(self, start: State, target: Path) -> None:
        super().__init__()
        self._start, self._target = start, target.resolve()
        self._encoding = encoding = Encoding(start.game, start.players, **start.options)
        self._layout: dict[str, tuple[Any, tuple[int, ...]]] = {
            "observations": (np.uint8, encoding.shape),
            "masks": (np.bool_, (encoding.actions,)),
            "actions": (np.int32, ()),
            "seats": (np.int8, ()),
            "games": (np.int32, ()),
            "wins": (np.float32, ()),
            "scores": (np.int32, (start.players,)),
        }
        self._files = {
            name: self.enter_context(tempfile.TemporaryFile(dir=self._target.parent))  # noqa: SIM115
            for name in self._layout
        }
        self.games = self.rows = 0

    def add(self, outcome: Outcome) -> None:
        """Adds a row for each move that was not forced."""
        encoding, state, choices = self._encoding, self._start.copy(), []
        for move in outcome.record.moves:
            if (seat := state.to_move) not in (None, CHANCE) and len(state.legal_moves()) > 1:
                choices.append((seat, state.view(seat), move))
            state.play(move)
        for seat, view, move in choices:
            row = {
                "observations": encoding.observation(view),
                "masks": encoding.mask(view),
                "actions": encoding.action(view, move),
                "seats": seat,
                "games": self.games,
                "wins": outcome.wins[outcome.seats.index(seat)],
                "scores": state.scores,
            }
            for name, (kind, _) in self._layout.items():
                self._files[name].write(np.asarray(row[name], kind).tobytes())
        # Counted last, so that Ctrl-C leaves only whole games.
        self.games, self.rows = self.games + 1, self.rows + len(choices)

    def save(self) -> None:
        """Writes the file whole, or leaves an older one as it was."""
        arrays: dict[str, Any] = {}
        for name, (kind, shape) in self._layout.items():
            self._files[name].flush()
            arrays[name] = np.memmap(self._files[name], kind, "r", shape=(self.rows, *shape))
        draft = self._target.with_name(f".{self._target.name}.{os.getpid()}")
        try:
            with draft.open("wb") as file:
                np.savez_compressed(file, **arrays)
            draft.replace(self._target)
        finally:
            draft.unlink(missing_ok=True)
