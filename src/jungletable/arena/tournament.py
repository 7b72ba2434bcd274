"""A round robin: every two bots meet, sharing the seats between them."""

from dataclasses import dataclass
from itertools import combinations

from jungletable.arena.entrants import Entrant
from jungletable.arena.match import Match, Outcome
from jungletable.arena.ratings import Pairing, ratings
from jungletable.core.state import State
from jungletable.support.fields import Json

COLUMNS = ("name", "rating", "low", "high", "games", "win_rate", "forfeits")


@dataclass(frozen=True)
class Fixture:
    """One game. It says which match it belongs to, so that it can be played anywhere."""

    index: int
    match: Match
    number: int

    def play(self) -> tuple[int, Outcome]:
        return self.index, self.match.play(self.number)


class Tournament:
    def __init__(self, start: State, entrants: list[Entrant], seed: int) -> None:
        """With an odd number of seats a pair meets twice, so that each has the extra seat once."""
        self._entrants = entrants
        self._forfeits = [0] * len(entrants)
        pairs = list(combinations(range(len(entrants)), 2))
        pairs += [(b, a) for a, b in pairs] if start.players % 2 else []
        seats = (start.players + 1) // 2, start.players // 2
        self._pairings = [Pairing(pair, seats, []) for pair in pairs]
        self._matches = [
            Match(
                start.game,
                tuple(entrants[pair[n % 2]] for n in range(start.players)),
                seed,
                start.options,
            )
            for pair in pairs
        ]

    @property
    def match_count(self) -> int:
        return len(self._matches)

    def fixture(self, number: int) -> Fixture:
        """The matches take turns, so that a tournament that is cut short is still even."""
        game, index = divmod(number, len(self._matches))
        return Fixture(index, self._matches[index], game)

    def add(self, index: int, outcome: Outcome) -> None:
        pairing = self._pairings[index]
        pairing.wins.append(round(sum(outcome.wins[::2]), 9))
        if outcome.forfeit:
            self._forfeits[pairing.bots[outcome.forfeit.entrant % 2]] += 1

    def standings(self) -> list[Json]:
        """A row for each bot, the best first."""
        rows = []
        for bot, rating in enumerate(ratings(len(self._entrants), self._pairings)):
            wins = sorted(
                share if pairing.bots[0] == bot else 1 - share
                for pairing in self._pairings
                for share in (pairing.wins if bot in pairing.bots else [])
            )
            elos = (round(value) for value in (rating.elo, rating.low, rating.high))
            rate = round(sum(wins) / max(1, len(wins)), 4)
            values = (self._entrants[bot].label, *elos, len(wins), rate, self._forfeits[bot])
            rows.append(dict(zip(COLUMNS, values, strict=True)))
        return sorted(rows, key=lambda row: -row["rating"])
