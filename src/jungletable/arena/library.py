"""`jt.match`: the arena for a program or a notebook."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from jungletable.records.record import Record
from jungletable.support.fields import Field, Json


@dataclass(frozen=True)
class BotResult:
    name: str
    win_rate: float
    low: float
    high: float
    margin: float
    margin_error: float
    forfeits: int

    def __str__(self) -> str:
        wins = f"{self.win_rate:.1%} ({self.low:.1%} to {self.high:.1%})"
        forfeits = f", forfeits {self.forfeits}" if self.forfeits else ""
        margin = f"{self.margin:+.1f} ± {self.margin_error:.1f}"
        return f"{self.name}: wins {wins}, margin {margin}{forfeits}"


@dataclass(frozen=True)
class ForfeitResult:
    game: int
    name: str
    why: str
    traceback: str
    record: str


@dataclass(frozen=True)
class SprtResult:
    verdict: str
    llr: float
    low: float
    high: float


@dataclass(frozen=True)
class MatchResult:
    games: int
    bots: list[BotResult]
    seconds_per_move: list[float]
    forfeits: list[ForfeitResult]
    sprt: SprtResult | None
    records: list[Record] = field(default_factory=list, repr=False)

    def __str__(self) -> str:
        heading = f"{self.games} games" + (f", SPRT {self.sprt.verdict}" if self.sprt else "")
        faults = [f"{one.name} forfeited game {one.game}: {one.why}" for one in self.forfeits[:1]]
        return "\n".join([heading, *map(str, self.bots), *faults])


def match(
    game: str,
    bots: Sequence[str | type],
    *,
    games: int | None = None,
    seed: int = 1,
    seconds: float | Sequence[float] | None = None,
    iterations: int | Sequence[int] | None = None,
    timeout: float | None = None,
    start_timeout: float | None = None,
    sprt: tuple[float, float] | None = None,
    jobs: int = 1,
    keep_records: bool = False,
    **options: object,
) -> MatchResult:
    """Plays a match as `jungletable arena` does. A bot is a name, as there, or a class.

    With one job and no timeout, the bots run in this process. With `keep_records`, the result
    has each game in `records`.
    """
    # Here, to keep `import jungletable` quick.
    from contextlib import closing

    from jungletable.arena.lineup import lineup
    from jungletable.arena.match import Match
    from jungletable.arena.parallel import play_games
    from jungletable.arena.programs import stop_programs
    from jungletable.arena.sprt import Sprt, usual_games
    from jungletable.arena.tally import Tally
    from jungletable.games import find_game, start_game

    counts = find_game(Field(game, "game")).player_counts
    Field(bots, "bots").items(counts[0], counts[-1])
    start = start_game(game, len(bots), options)
    test = None
    if sprt is not None:
        test = Sprt(len(bots), *(rate.value for rate in Field(sprt, "sprt").items(2, 2)))
    games = Field(usual_games(test) if games is None else games, "games").integer(1, 10**12)
    jobs = min(games, Field(jobs, "jobs").integer(1, 1024))
    seed = Field(seed, "seed").integer(-(2**128), 2**128)
    try:
        entered = lineup(bots, seconds, iterations, timeout, start_timeout)
        entrants = [entrant.checked() for entrant in entered]
        played = Match(start.game, tuple(entrants), seed, start.options)
        tally, kept = Tally(played, test), dict[int, Record]()
        with closing(play_games(played.play, range(games), jobs, import_main=False)) as outcomes:
            for outcome in test.follow(outcomes) if test else outcomes:
                tally.add(outcome)
                if keep_records:
                    kept[outcome.number] = outcome.record
    finally:
        stop_programs()
    return _result(tally.json(), [kept[number] for number in sorted(kept)])


def _result(found: Json, records: list[Record]) -> MatchResult:
    return MatchResult(
        found["games"],
        [BotResult(**bot) for bot in found["bots"]],
        found["seconds_per_move"],
        [ForfeitResult(**forfeit) for forfeit in found["forfeits"]],
        found["sprt"] and SprtResult(**found["sprt"]),
        records,
    )
