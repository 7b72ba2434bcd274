"""One game of a match. It depends on the match and its number alone, wherever it is played."""

import random
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass, field

from jungletable.arena.entrants import Chooser, Entrant, described
from jungletable.bots.levels import LEVELS
from jungletable.core.luck import Luck
from jungletable.core.move import CHANCE, PLAYOUT_LIMIT, Json
from jungletable.core.state import State
from jungletable.games import start_game
from jungletable.records.record import Record, result_text

_ONE_AT_A_TIME = threading.Lock()


@dataclass
class Outcome:
    """Lists go by entrant, not by seat."""

    number: int
    record: Record
    seats: list[int]
    wins: list[float] = field(default_factory=list)
    margins: list[int] | None = None  # over the best rival; None if the game did not end
    seconds: list[float] = field(default_factory=list)
    choices: list[int] = field(default_factory=list)  # moves that were not forced
    forfeit: tuple[int, str] | None = None  # who, and why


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
        names = [self.entrants[entrant].name for entrant in seated]
        record = Record(self.game, count, options=state.options, seats=names)
        seats = [seated.index(entrant) for entrant in range(count)]
        outcome = Outcome(number, record, seats, seconds=[0.0] * count, choices=[0] * count)
        luck = Luck(random.Random(f"{self.seed} deal {deal}").getrandbits(64))
        rng = random.Random(f"{self.seed} game {number}")
        with self._hosting(rng.getrandbits(64)):
            self._play_out(state, luck, rng, outcome)
        _settle(state, outcome)
        return outcome

    @contextmanager
    def _hosting(self, seed: int) -> Iterator[None]:
        """Users' bots may print or use the shared generator, so a process plays one such game."""
        if all(entrant.name in LEVELS for entrant in self.entrants):
            yield
            return
        with _ONE_AT_A_TIME, redirect_stdout(sys.stderr):
            random.seed(seed)
            yield

    def _play_out(self, state: State, luck: Luck, rng: random.Random, outcome: Outcome) -> None:
        bots: dict[int, Chooser] = {}
        moves = outcome.record.moves
        while (seat := state.to_move) is not None and len(moves) < PLAYOUT_LIMIT:
            if seat == CHANCE:
                moves.append(state._play_typed(state._game.move(luck.chance_move(state._kernel))))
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
                moves.append(state._play_typed(move))
            except (Exception, SystemExit) as error:
                outcome.forfeit = entrant, described(error)
                return


def _settle(state: State, outcome: Outcome) -> None:
    """The others share a forfeited game, and all share one that would not end."""
    winners = state.winners or list(range(state.players))
    if outcome.forfeit:
        loser, why = outcome.forfeit
        winners.remove(outcome.seats[loser])
        outcome.record.result = f"forfeited by seat {outcome.seats[loser]}: {why}"
    outcome.wins = [(seat in winners) / len(winners) for seat in outcome.seats]
    if state.winners:
        scores = state.scores
        outcome.record.result = result_text(state)
        outcome.margins = [scores[s] - max(scores[:s] + scores[s + 1 :]) for s in outcome.seats]
