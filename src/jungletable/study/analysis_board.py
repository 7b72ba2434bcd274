"""The analysis board: a record, a point in it, and all that a screen needs to play on there."""

from dataclasses import replace
from random import Random

from jungletable.core.errors import IllegalMove
from jungletable.core.frame import frame_of
from jungletable.core.history import History
from jungletable.core.internals import game_of, kernel_of, play_typed
from jungletable.core.move import CHANCE
from jungletable.core.state import State
from jungletable.core.view import View
from jungletable.games import start_game
from jungletable.records.reader import TooManyMoves, parse_limited
from jungletable.records.record import Record
from jungletable.support.errors import Refusal, refusal_json
from jungletable.support.fields import Field, Json
from jungletable.support.text import printable

_CHANCES_SHOWN = 2
_MAX_RECORD_MOVES = 4000  # the longest games between people have half of this


def read_record(text: str) -> Record:
    """A record that is short enough to study."""
    try:
        return parse_limited(text, _MAX_RECORD_MOVES)
    except TooManyMoves:
        raise Refusal("study.long_record", most=_MAX_RECORD_MOVES) from None


def new_board(game: str, players: int | None, options: Json, rng: Random) -> "Board":
    start = start_game(game, players, options)
    return Board(Record(start.game, start.players, options=start.options), None, rng)


def frame(state: State, seat: int | None) -> Json:
    """A state as one seat sees it, with its moves if it is that seat's turn."""
    view = state.view(seat)
    previews = game_of(state).previews(kernel_of(view)) if view.legal_moves() else {}
    moves = {"legal_moves": list(previews), "previews": previews}
    return frame_of(view) | moves | {"seat": seat, "winners": state.winners}


def reason_against(state: State, move: str, language: str) -> Json | None:
    try:
        state.events(move)
    except IllegalMove as refusal:
        return refusal_json(refusal, language)
    return None


class Board:
    def __init__(self, record: Record, at: int | None, rng: Random) -> None:
        # What was guessed is fixed from here on, or a new line would change the hands.
        self.record = replace(record, moves=[*record.moves])
        self._rng = rng
        self.at = len(record.moves) if at is None else Field(at, "at").integer(0, len(record.moves))
        self.state = History(record.start(), record.moves[: self.at]).state

    def play(self, move: str) -> None:
        """The record's own next move goes along it; any other starts a new line."""
        moves, played = self.record.moves, play_typed(self.state, move)
        if moves[self.at : self.at + 1] != [played]:
            self.record = self._so_far()
            self.record.moves.append(played)
        self.at += 1

    def _so_far(self) -> Record:
        """The record up to here, without its end."""
        moves = self.record.moves[: self.at]
        stand_ins = tuple(index for index in self.record.stand_ins if index < self.at)
        return replace(self.record, moves=moves, stand_ins=stand_ins, result="", places=())

    def view_to_move(self) -> View:
        """A spectator's view, if no player is to move."""
        seat = self.state.to_move
        return self.state.view(None if seat == CHANCE else seat)

    def _pass_chance(self) -> None:
        """So that a player is always to move."""
        while self.state.to_move == CHANCE:
            known = self.record.moves[self.at : self.at + 1]
            self.play(known[0] if known else self.state.copy().play_chance(self._rng))

    def json(self) -> Json:
        self._pass_chance()
        record = self.record
        line = History(record.start(), record.moves)
        setup = {key: getattr(record, key) for key in ("game", "options", "names", "seats")}
        setup |= {key: printable(getattr(record, key)) for key in ("title", "date", "result")}
        is_decided = record.places and self.at == len(record.moves)
        return (
            frame(self.state, self.state.to_move)
            | ({"winners": record.winners, "places": record.places} if is_decided else {})
            | setup
            | {
                "record": record.text(),
                "so_far": self._so_far().text(),
                "guessed": record.guessed,
                "at": self.at,
                "steps": line.open_steps(),
                "whole": self.state.position(),
                "chances": self._latest_chances(line),
            }
        )

    def _latest_chances(self, line: History) -> list[Json]:
        """The draws and rolls that led here, with what each could have been."""
        found: list[Json] = []
        for index in range(self.at - 1, max(-1, self.at - 1 - _CHANCES_SHOWN), -1):
            state = line.state_at(index)
            if state.to_move != CHANCE:
                break
            outcomes = {move: state.events(move)[0] for move in state.legal_moves()}
            found.insert(0, {"index": index, "outcomes": outcomes})
        return found
