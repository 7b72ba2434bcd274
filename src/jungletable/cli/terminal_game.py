"""A game at the terminal: shows the board, asks the people and lets the bots move."""

import errno
import re
import signal
from datetime import datetime
from pathlib import Path
from random import Random

from jungletable.bots.simple import Bot
from jungletable.cli.output.board import seat_names, show
from jungletable.cli.output.terminal import console, tell, words
from jungletable.core.history import History
from jungletable.core.internals import game_of
from jungletable.core.move import PLAYOUT_LIMIT, Event, Move
from jungletable.records.record import Record, result_text
from jungletable.support.errors import Refusal
from jungletable.support.files import writing
from jungletable.support.text import plain

_EXPLAINED = 16  # a longer list of moves is shown without what each would do


class TerminalGame:
    def __init__(
        self, record: Record, bots: list[Bot | None], rng: Random, file: Path | None
    ) -> None:
        self._record = record
        self._bots = bots
        self._rng = rng
        self._file = file
        self._line = History(record.start(), record.moves)
        self._names = seat_names(record)
        self._saved = self._line.moves.copy()
        self._shown_to: int | None = None  # whose hand is on the screen
        self._chosen = False

    def run(self) -> None:
        print(words("cli.play.help"))
        for name in ("SIGHUP", "SIGTERM"):  # closing the terminal is leaving too
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), signal.default_int_handler)
        try:
            self._advance([])
            while (seat := self._line.state.to_move) is not None:
                if len(self._line.moves) >= PLAYOUT_LIMIT:
                    raise Refusal("cli.play.endless", count=PLAYOUT_LIMIT)
                if bot := self._bots[seat]:
                    self._advance([bot.choose(self._line.state.view(seat))])
                else:
                    self._ask(seat)
            show(self._line.state, [], self._names, self._line.state.winners)
            if None in self._bots:
                self._offer_to_keep()
        except (EOFError, KeyboardInterrupt):
            pass
        finally:
            self._leave()

    def _offer_to_keep(self) -> None:
        while name := input(words("cli.play.keep")).strip():
            try:
                return self._save(name)
            except Refusal as refusal:
                print(tell(refusal))
        return None

    def _advance(self, moves: list[str]) -> None:
        first = len(self._line.moves)
        self._line.extend(self._line.with_chance(moves, self._rng))
        for step in self._line.steps(None, first):
            for event in game_of(self._line.state).told(step["events"]):
                print(self._sentence(event))

    def _sentence(self, event: Event) -> str:
        name = self._names[event["seat"]] if "seat" in event else ""
        return words(f"{self._record.game}.event.{event['type']}", **event, name=name)

    def _ask(self, seat: int) -> None:
        self._hand_over(seat)
        moves = self._line.state.legal_moves()
        print()
        show(self._line.state, [seat], self._names, None)
        self._list(moves)
        while True:
            typed = input(f"{self._names[seat]}> ").strip()
            try:
                if self._handle(typed, seat, moves):
                    return
            except Refusal as refusal:
                print(tell(refusal))

    def _hand_over(self, seat: int) -> None:
        """Clears another person's hand off the screen."""
        state = self._line.state
        has_secrets = state.view(seat).position() != state.view(None).position()
        if has_secrets and self._shown_to not in (None, seat):
            console().clear()
            input(words("cli.play.hand_over", name=self._names[seat]))
        self._shown_to = seat

    def _list(self, moves: list[Move]) -> None:
        from rich.columns import Columns

        numbered = [f"{number:>3}) {move}" for number, move in enumerate(moves, 1)]
        if len(moves) > _EXPLAINED:
            console().print(Columns(numbered), soft_wrap=False)
            return
        for label, move in zip(numbered, moves, strict=True):
            effects = game_of(self._line.state).told(self._line.state.events(move))
            print(f"{label:<24}", *map(self._sentence, effects))

    def _handle(self, typed: str, seat: int, moves: list[Move]) -> bool:
        """Does what was typed, and says whether the game has changed."""
        command = plain(typed)
        if command in ("help", "?") or (not command and len(moves) > 1):
            print(words("cli.play.help"))
            return False
        if command == "quit":
            raise EOFError
        if command.partition(" ")[0] == "save":
            self._save("".join(typed.split(maxsplit=1)[1:]))
            return False
        if command == "undo":
            if (count := self._line.last_choice(seat)) is None:
                raise Refusal("cli.play.no_undo")
            self._line.take_back(count)
            return True
        if re.fullmatch("[0-9]{0,9}", command):
            if not 1 <= int(command or 1) <= len(moves):
                raise Refusal("cli.play.no_number", most=len(moves))
            typed = moves[int(command or 1) - 1]
        self._advance([typed])
        self._chosen = True
        return True

    def _save(self, name: str) -> None:
        """Without a name, saves to the file that this program wrote last, or to a new one."""
        fresh = Path(f"{self._record.game}-{datetime.now():%Y%m%d-%H%M%S}.txt")
        file = Path(name) if name else self._file or fresh
        self._record.moves = self._line.moves.copy()
        self._record.result = result_text(self._line.state)
        with writing(file):
            file = file.expanduser()
            if file != self._file and file.exists():
                raise FileExistsError(errno.EEXIST, words("cli.play.exists"))
            self._record.save(file)
        self._file, self._saved = file, self._record.moves
        print(words("cli.play.saved", file=file))

    def _leave(self) -> None:
        """Saves an unfinished game beside, never over, the file that it came from."""
        unsaved = self._chosen and self._line.moves != self._saved
        if unsaved and self._line.state.to_move is not None:
            self._file = None
            self._save("")
