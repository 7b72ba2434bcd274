"""Plays a benchmark's match on all cores. The result is cached until code or weights change."""

import json
import random
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from benchmarks import yardsticks
from jungletable.arena.entrants import Entrant
from jungletable.arena.match import Match, Outcome
from jungletable.arena.parallel import play_games
from jungletable.arena.statistics import Mean, Standing
from jungletable.bots.budget import Budget
from jungletable.bots.levels import LEVELS, OPEN_ENDED
from jungletable.support.cpus import cores
from jungletable.support.fields import Json
from scripts.environment import ROOT
from training.cache_keys import source_digest
from training.luck import luck_of
from training.tables import random_board, random_modules

SEED = 20_000  # no tuning or training uses it
RESULTS = ROOT / "build" / "strength"


@dataclass(frozen=True)
class Trial:
    """One bot against copies of another."""

    game: str
    players: int
    bot: str
    rival: str
    games: int
    seconds: float | None = None  # None means no search, or the level's own limit if it has one
    rival_seconds: float | None = None  # if they differ
    random_tables: bool = False  # a new mix of modules, or a new board, for each deal
    iterations: int | None = None  # in place of seconds

    def __str__(self) -> str:
        time = f"{self.seconds:g} s" if self.seconds else "untimed"
        time = f"{self.iterations} iterations" if self.iterations else time
        time += f" against {self.rival_seconds:g} s" if self.rival_seconds else ""
        tables = " on random tables" if self.random_tables else ""
        pairing = f"{self.game} {self.players}{tables}, {self.bot} against {self.rival}"
        return f"{pairing}, {time}, {self.games} games"

    def scaled(self, share: float) -> "Trial":
        """Returns the trial with this share of its games, in whole rotations of the seats."""
        return replace(self, games=max(1, round(self.games * share / self.players)) * self.players)

    def result(self) -> Json:
        file = RESULTS / source_digest(Path(__file__).parent) / f"{self}.json".replace(":", ".")
        if not file.exists():
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(json.dumps(self._play()))
        return dict(json.loads(file.read_text()))

    def _play(self) -> Json:
        bot = _entrant(self.bot, Budget(self.seconds, self.iterations))
        budget = Budget(self.rival_seconds or self.seconds, self.iterations)
        rivals = [_entrant(self.rival, budget)] * (self.players - 1)
        play, standing = partial(self._play_one, (bot, *rivals)), Standing(self.bot, 0)
        deals = [0.0] * (self.games // self.players)
        for outcome in play_games(play, range(self.games), cores()):
            assert not outcome.forfeit, outcome.forfeit
            standing.add(outcome)
            skill = outcome.wins[0] - luck_of(outcome.record, outcome.seats[0])
            deals[outcome.number // self.players] += skill / self.players
        mean = Mean()
        for deal in deals:
            mean.add(deal)
        return standing.json() | {"without_luck": mean.value, "without_luck_error": mean.error}

    def _play_one(self, entrants: tuple[Entrant, ...], number: int) -> Outcome:
        rng, options = random.Random(f"{SEED} table {number // self.players}"), {}
        if self.random_tables and self.game == "cacao":
            options = {"modules": random_modules(self.players, rng)}
        elif self.random_tables:
            options = {"board": random_board(rng)}
        return Match(self.game, entrants, SEED, options).play(number)


def _entrant(name: str, budget: Budget) -> Entrant:
    if name in LEVELS and name not in OPEN_ENDED:
        return Entrant(name, Budget())
    name = yardsticks.yardstick() if name == "release" else name
    return Entrant(name, budget if budget != Budget() else Budget(iterations=1)).checked()
