"""Plays a benchmark's match on all cores. The result is cached until code or weights change."""

import json
from dataclasses import dataclass, replace
from pathlib import Path

from jungletable.arena.entrants import Entrant
from jungletable.arena.match import Match
from jungletable.arena.parallel import play_games
from jungletable.arena.statistics import Standing
from jungletable.bots.levels import LEVELS, OPEN_ENDED
from jungletable.bots.search.sequential_halving import Budget
from jungletable.support.cpus import cores
from jungletable.support.fields import Json
from scripts.environment import ROOT
from training.cache_keys import source_digest

SEED = 20_000  # no tuning or training uses it
RESULTS = ROOT / "build" / "strength"


@dataclass(frozen=True)
class Trial:
    """One bot against copies of another, each with the same time for a move."""

    game: str
    players: int
    bot: str
    rival: str
    games: int
    seconds: float | None = None  # None means no search, or the level's own limit if it has one

    def __str__(self) -> str:
        time = f"{self.seconds:g} s" if self.seconds else "untimed"
        pairing = f"{self.game} {self.players}, {self.bot} against {self.rival}"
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
        names = [self.bot] + [self.rival] * (self.players - 1)
        match = Match(self.game, tuple(Entrant(name, self._budget(name)) for name in names), SEED)
        standing = Standing(self.bot, 0)
        for outcome in play_games(match.play, range(self.games), cores()):
            assert not outcome.forfeit, outcome.forfeit
            standing.add(outcome)
        return standing.json()

    def _budget(self, name: str) -> Budget:
        if name in LEVELS and name not in OPEN_ENDED:
            return Budget()
        return Budget(self.seconds) if self.seconds else Budget(iterations=1)
