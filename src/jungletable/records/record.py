"""A game as a text file: headers, then one move a line."""

import errno
import json
import os
from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path

from jungletable.core.state import State
from jungletable.games import GAMES, load_position, start_game
from jungletable.support.fields import Field, Json
from jungletable.support.text import is_control

FORMAT = 1
NAME_SEPARATORS = ",，、"
OTHER_SEPARATORS = ("\t", "・･", ";；", "/／")  # of names, if they give one for each seat
COMMENT_SIGNS = "#＃"
STAND_IN_NOTE = "stand-in"  # the comment after a move that a bot made for a person


@dataclass
class Record:
    """A whole or unfinished game. `read_record` and `parse_record` give one."""

    game: str
    players: int
    _: KW_ONLY
    options: Json = field(default_factory=dict)
    moves: list[str] = field(default_factory=list)  # chance moves too
    names: list[str] = field(default_factory=list)
    seats: list[str] = field(default_factory=list)  # "human", or the bot that played there
    position: Json | None = None  # where the moves start, if not at the start of a game
    title: str = ""
    date: str = ""
    result: str = ""  # for a human reader; `places` or the moves decide
    places: tuple[int, ...] = ()  # from 1, if the moves do not decide, as after a resignation
    stand_ins: tuple[int, ...] = ()  # the indexes of the moves that a bot made for a person
    guessed: bool = False  # whether secret tiles were left out of the file, and are guessed
    # The encoding of its file, if that was neither given nor Unicode.
    assumed_encoding: str | None = field(default=None, init=False, repr=False, compare=False)
    # The guesses by their index in `moves`. They are written as unknown again, not as facts.
    _guesses: dict[int, str] = field(default_factory=dict, init=False, repr=False, compare=False)

    @property
    def winners(self) -> list[int] | None:
        """None if the game is unfinished."""
        if not self.places:
            return self.state().winners
        return [seat for seat, place in enumerate(self.places) if place == 1]

    def start(self) -> State:
        """The state before the first move."""
        if self.position is not None:
            return load_position(self.position)
        return start_game(self.game, self.players, self.options)

    def state(self, n: int | None = None) -> State:
        """The state after `n` moves, or after the last one."""
        count = len(self.moves) if n is None else Field(n, "n").integer(0, len(self.moves))
        state = self.start()
        for move in self.moves[:count]:
            state.play(move)
        return state

    def states(self) -> list[State]:
        """The start, and the state after each move."""
        states = [self.start()]
        for move in self.moves:
            states.append(states[-1].copy())
            states[-1].play(move)
        return states

    def text(self) -> str:
        headers = (f"{name}: {value}" for name, value in self._headers() if value)
        notes = dict.fromkeys(self.stand_ins, f"  # {STAND_IN_NOTE}")
        moves = (
            (GAMES[self.game].concealed(0)[0] if self._guesses.get(index) == move else move)
            + notes.get(index, "")
            for index, move in enumerate(self.moves)
        )
        return "\n".join([*headers, "", *moves, ""])

    def _repr_html_(self) -> str:
        from jungletable.records.slides import slides  # here, as the app has no `html`

        return slides(self.start(), self.moves)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the file whole, or leaves an older one as it was."""
        target = Path(path).resolve()
        if target.exists() and not target.is_file():
            raise OSError(errno.EINVAL, "Not a regular file", os.fspath(path))
        draft = target.with_name(f".{target.name}.{os.getpid()}")
        try:
            draft.write_bytes(self.text().encode())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)

    def _headers(self) -> Iterator[tuple[str, object]]:
        yield from (("format", FORMAT), ("game", self.game), ("players", self.players))
        for name, value in self.options.items():
            yield name, json.dumps(value) if isinstance(value, bool) else value
        for name, items in (("names", self.names), ("seats", self.seats)):
            separators = NAME_SEPARATORS + ("".join(OTHER_SEPARATORS) if len(items) == 1 else "")
            yield name, ", ".join(_written(item, separators) or '""' for item in items)
        for name in ("title", "date", "result"):
            yield name, _written(getattr(self, name), "")
        yield "places", ", ".join(map(str, self.places))
        yield "hands", "guessed" if self.guessed else ""
        yield "position", self.position and json.dumps(self.position)


def result_text(state: State) -> str:
    """For the header `result`: the scores of a finished game."""
    return " - ".join(map(str, state.scores)) if state.winners else ""


def _written(text: str, separators: str) -> str:
    """The text as it is, or as a JSON string if it would be read back as something else."""
    special = separators + COMMENT_SIGNS + '"'
    if text == text.strip() and not any(c in special or is_control(c) for c in text):
        return text
    letters = (json.dumps(c, ensure_ascii=is_control(c))[1:-1] for c in text)
    return f'"{"".join(letters)}"'
