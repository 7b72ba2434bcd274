"""What a player's games add up to. The games are given latest first."""

from collections.abc import Sequence
from statistics import fmean
from typing import Literal

from jungletable.bots.rivals import RIVALS, rung_of
from jungletable.club.history.games import others, rival_key, rivals_in, standing
from jungletable.club.history.level import levels_after
from jungletable.club.history.schemas import (
    FinishedGame,
    PlotPoint,
    Progress,
    ScorePart,
    Tally,
)
from jungletable.club.schemas import ResultSeat

_RECENT = 20  # games that show how someone plays now
_PLOTTED = 200  # games

Own = tuple[FinishedGame, ResultSeat]


def counted_games(games: Sequence[FinishedGame], name: str) -> list[Own]:
    """A game that began from a record may have been won before the player sat down."""
    return [
        (game, game["seats"][game["seat"]])
        for game in games
        if game["seat"] is not None and game["from_start"] and game["game"] == name
    ]


def progress(games: Sequence[FinishedGame], game: str) -> Progress:
    counted = counted_games(games, game) if game in RIVALS else []
    own = [one for one, _ in counted]
    tallies, rungs = _tallies(counted), beaten(own)
    scored = [
        (one, seat)
        for one, seat in counted
        if seat["parts"] and not any(anyone["resigned"] for anyone in one["seats"])
    ][:_RECENT]
    return {
        "played": len(own),
        "won": sum(standing(one) != "lost" for one in own),
        "bots": [tally for tally in tallies if tally["level"]],
        "friends": [tally for tally in tallies if not tally["level"]],
        "parts": _parts(scored),
        "parts_games": len(scored),
        "accuracy": _plot(own, "accuracy"),
        "rating": _plot(own, "rating"),
        "level": level_plot(own)[-_PLOTTED:],
        "beaten": [name for rung, name in enumerate(RIVALS.get(game, ())) if rung in rungs],
        "deals": {
            deal: {**one, "standing": standing(one)} for one in own if (deal := one.get("deal"))
        },
    }


def level_plot(games: Sequence[FinishedGame]) -> list[PlotPoint]:
    """The level after each game that moved it, the oldest first."""
    tests = [
        (one, found) for one in reversed(games) if (found := one.get("performance")) is not None
    ]
    levels = levels_after(games[0]["game"], (found for _, found in tests)) if tests else ()
    pairs = zip(tests, levels, strict=True)
    return [{"at": game["ended_at"], "value": round(level, 2)} for (game, _), level in pairs]


def beaten(games: Sequence[FinishedGame]) -> set[int]:
    """The rungs of the rivals in the games that were won."""
    won = (game for game in games if standing(game) == "won")
    rungs = (rung_of(game["game"], seat["level"]) for game in won for seat in others(game))
    return {rung for rung in rungs if rung is not None}


def _tallies(counted: list[Own]) -> list[Tally]:
    """Of several bots of one level at a table, the best placed counts."""
    tallies: dict[str, Tally] = {
        rival["key"]: {**rival, "ahead": 0, "tied": 0, "behind": 0}
        for rival in rivals_in([game for game, _ in counted])
    }
    for game, own in counted:
        worst_first = sorted(others(game), key=lambda seat: -seat["place"])
        for key, place in {rival_key(seat): seat["place"] for seat in worst_first}.items():
            tallies[key]["ahead"] += own["place"] < place
            tallies[key]["tied"] += own["place"] == place
            tallies[key]["behind"] += own["place"] > place
    return list(tallies.values())


def _parts(scored: list[Own]) -> list[ScorePart]:
    own = [seat for _, seat in scored]
    best = [min(others(game), key=lambda seat: seat["place"]) for game, _ in scored]

    def mean(seats: list[ResultSeat], part: str) -> float:
        return round(fmean(seat["parts"].get(part, 0) for seat in seats), 1)

    return [
        {"part": part, "own": mean(own, part), "best_rival": mean(best, part)}
        for part in dict.fromkeys(part for seat in own for part in seat["parts"])
    ]


def _plot(games: list[FinishedGame], key: Literal["accuracy", "rating"]) -> list[PlotPoint]:
    points: list[PlotPoint] = [
        {"at": game["ended_at"], "value": value}
        for game in games
        if (value := game[key]) is not None
    ]
    return points[:_PLOTTED][::-1]
