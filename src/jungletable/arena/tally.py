"""A match's results as they come in."""

from jungletable.arena.match import Match, Outcome
from jungletable.arena.sprt import Sprt
from jungletable.arena.statistics import Standing
from jungletable.support.fields import Json

_FORFEITS_KEPT = 10


class Forfeits:
    """The first games that were forfeited."""

    def __init__(self) -> None:
        self.games: list[Outcome] = []

    def add(self, outcome: Outcome) -> None:
        if outcome.forfeit:
            games = sorted([*self.games, outcome], key=lambda game: game.number)
            self.games = games[:_FORFEITS_KEPT]

    def json(self) -> list[Json]:
        return [blame(game, "en") | {"record": game.record.text()} for game in self.games]


class Tally:
    def __init__(self, match: Match, sprt: Sprt | None) -> None:
        self.sprt = sprt
        self.games = 0
        self.standings = [Standing(bot.label, number) for number, bot in enumerate(match.entrants)]
        self.forfeits = Forfeits()

    def add(self, outcome: Outcome) -> None:
        self.forfeits.add(outcome)
        for standing in self.standings:
            standing.add(outcome)
        self.games += 1

    def json(self) -> Json:
        return {
            "games": self.games,
            "bots": [standing.json() for standing in self.standings],
            "seconds_per_move": [standing.seconds_per_move for standing in self.standings],
            "forfeits": self.forfeits.json(),
            "sprt": self.sprt and self.sprt.json(),
        }


def blame(game: Outcome, language: str) -> Json:
    assert game.forfeit
    name = game.record.seats[game.seats[game.forfeit.entrant]]
    why = game.forfeit.why(language)
    return {"game": game.number, "name": name, "why": why, "traceback": game.forfeit.trace}
