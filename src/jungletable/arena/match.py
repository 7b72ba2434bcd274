"""One game of a match. It depends on the match and its number alone, wherever it is played."""

import multiprocessing
import random
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass, field, replace

from jungletable.arena import bot_host
from jungletable.arena.bot_errors import BotFailed, Forfeit, described_with_line, trace
from jungletable.arena.bot_host import Chooser
from jungletable.arena.entrants import Entrant
from jungletable.core.chance_streams import ChanceStreams
from jungletable.core.errors import IllegalMove
from jungletable.core.internals import game_of, kernel_of, play_typed
from jungletable.core.move import CHANCE, PLAYOUT_LIMIT
from jungletable.core.state import State
from jungletable.games import start_game
from jungletable.records.record import Record, result_text
from jungletable.support.errors import Refusal
from jungletable.support.fields import Json
from jungletable.support.text import quoted

_ONE_AT_A_TIME = threading.Lock()


@dataclass
class Outcome:
    """The result of one game. Its lists are indexed by entrant, not by seat."""

    number: int
    record: Record
    seats: list[int]
    wins: list[float] = field(default_factory=list)
    margins: list[int] | None = None  # over the best rival; None if the game did not end
    seconds: list[float] = field(default_factory=list)
    choices: list[int] = field(default_factory=list)  # moves that were not forced
    forfeit: Forfeit | None = None


@dataclass(frozen=True)
class Match:
    game: str
    entrants: tuple[Entrant, ...]
    seed: int
    options: Json = field(default_factory=dict)

    def start(self) -> State:
        return start_game(self.game, len(self.entrants), self.options)

    def play(self, number: int) -> Outcome:
        """Each deal of draws and rolls is played once for each rotation of the seats."""
        count, state = len(self.entrants), self.start()
        deal, rotation = divmod(number, count)
        seated = [(seat - rotation) % count for seat in range(count)]
        names = [self.entrants[entrant].label for entrant in seated]
        record = Record(self.game, count, options=state.options, seats=names)
        seats = [seated.index(entrant) for entrant in range(count)]
        outcome = Outcome(number, record, seats, seconds=[0.0] * count, choices=[0] * count)
        luck = ChanceStreams(random.Random(f"{self.seed} deal {deal}").getrandbits(64))
        rng = random.Random(f"{self.seed} game {number}")
        with self._hosting(rng.getrandbits(64)):
            self._play_out(state, luck, rng, outcome)
            if outcome.forfeit:
                self.entrants[outcome.forfeit.entrant].forfeited()
        _settle(state, outcome)
        return outcome

    def play_unpaired(self, number: int) -> Outcome:
        """Each game has a deal of its own, and the seats still rotate."""
        count = len(self.entrants)
        return replace(self.play(number * count + number % count), number=number)

    @contextmanager
    def _hosting(self, seed: int) -> Iterator[None]:
        """Users' bots may print or use `random`, so a process plays one such game at a time."""
        if all(entrant.is_built_in for entrant in self.entrants):
            yield
            return
        with _ONE_AT_A_TIME, redirect_stdout(sys.stderr):
            for entrant in self.entrants:
                entrant.checked()
            if any(entrant.is_hosted for entrant in self.entrants):
                bot_host.start_game(seed)
            callers = random.getstate()
            random.seed(seed)
            try:
                yield
            finally:
                random.setstate(callers)

    def _play_out(
        self, state: State, luck: ChanceStreams, rng: random.Random, outcome: Outcome
    ) -> None:
        bots: dict[int, Chooser] = {}
        moves = outcome.record.moves
        while (seat := state.to_move) is not None and len(moves) < PLAYOUT_LIMIT:
            if seat == CHANCE:
                moves.append(
                    play_typed(state, game_of(state).move(luck.chance_move(kernel_of(state))))
                )
                continue
            entrant, view = outcome.seats.index(seat), state.view(seat)
            had_choice = len(state.legal_moves()) > 1
            try:
                if seat not in bots:
                    bots[seat] = self.entrants[entrant].new(rng.getrandbits(32))
                started = time.perf_counter()
                move = bots[seat].choose(view)
                outcome.seconds[entrant] += had_choice * (time.perf_counter() - started)
                outcome.choices[entrant] += had_choice
            except BotFailed as failure:
                outcome.forfeit = failure.forfeit(entrant)
                return
            except BaseException as error:
                if _stops_the_match(error, self.entrants[entrant]):
                    raise
                outcome.forfeit = Forfeit(entrant, described_with_line(error), trace=trace(error))
                return
            try:
                moves.append(play_typed(state, move))
            except IllegalMove as rule:
                outcome.forfeit = Forfeit(entrant, f"IllegalMove {quoted(move)}", rule)
                return


def in_order(outcomes: Iterable[Outcome]) -> Iterator[Outcome]:
    """Yields games 0, 1, 2 and so on, however they arrive."""
    early: dict[int, Outcome] = {}
    due = 0
    for outcome in outcomes:
        early[outcome.number] = outcome
        while due in early:
            yield early.pop(due)
            due += 1


def _stops_the_match(error: BaseException, entrant: Entrant) -> bool:
    if entrant.is_built_in:
        # A refusal is about the match itself, such as weights for another game.
        return isinstance(error, Refusal) or not isinstance(error, Exception)
    # Ctrl-C leaves worker processes alone, so there even this is the bot's own doing.
    return isinstance(error, KeyboardInterrupt) and not multiprocessing.parent_process()


def _settle(state: State, outcome: Outcome) -> None:
    """The other bots share a forfeited game. All bots share a game that does not end."""
    winners = state.winners or list(range(state.players))
    if outcome.forfeit:
        loser, bots = outcome.seats[outcome.forfeit.entrant], outcome.record.seats
        winners.remove(loser)
        winners = [seat for seat in winners if bots[seat] != bots[loser]] or winners
        outcome.record.result = f"forfeited by seat {loser}: {outcome.forfeit.why('en')}"
    outcome.wins = [(seat in winners) / len(winners) for seat in outcome.seats]
    if state.winners:
        scores = state.scores
        outcome.record.result = result_text(state)
        outcome.margins = [scores[s] - max(scores[:s] + scores[s + 1 :]) for s in outcome.seats]
