"""What a finished game meant to its player. The games are given latest first."""

from collections.abc import Sequence
from itertools import dropwhile, takewhile

from jungletable.bots.levels import LADDER
from jungletable.club.history.games import others, standing
from jungletable.club.history.progress import Own, counted_games
from jungletable.club.history.schemas import FinishedGame, Milestones

_WINS, _OF_GAMES = 2, 3  # against a level, before the next is suggested


def milestones(games: Sequence[FinishedGame], game: str, table: str) -> Milestones | None:
    """Later games are left out, so that an old result keeps its meaning."""
    until = list(dropwhile(lambda own: own[0]["id"] != table, counted_games(games, game)))
    if not until:
        return None
    played = [one for one, _ in until]
    return {
        "is_first": len(played) == 1,
        "first_win": _first_win(played),
        "best_score": _best_score(until),
        "wins_in_a_row": len(list(takewhile(_is_won, played))),
        "next_level": _next_level(played),
    }


def _is_won(game: FinishedGame) -> bool:
    return standing(game) == "won"


def _rank(game: FinishedGame) -> int:
    """Of the strongest bot at the table, or -1."""
    levels = [seat["level"] for seat in others(game)]
    return max((rank for rank, level in enumerate(LADDER) if level in levels), default=-1)


def _first_win(games: list[FinishedGame]) -> str | None:
    last, *earlier = games
    if not _is_won(last) or _rank(last) < 0:
        return None
    level = LADDER[_rank(last)]
    beaten = {seat["level"] for game in filter(_is_won, earlier) for seat in others(game)}
    return None if level in beaten else level


def _best_score(until: list[Own]) -> int | None:
    """Scores compare only with the same players and modules, in games that were played out."""

    def set_up(game: FinishedGame) -> object:
        return len(game["seats"]), game["options"].get("modules")

    def has_score(own: Own) -> bool:
        return bool(own[1]["parts"]) and not any(seat["resigned"] for seat in own[0]["seats"])

    (last, own), scored = until[0], filter(has_score, until[1:])
    earlier = [seat["score"] for game, seat in scored if set_up(game) == set_up(last)]
    return own["score"] if has_score(until[0]) and earlier and own["score"] > max(earlier) else None


def _next_level(games: list[FinishedGame]) -> str | None:
    """The level above this game's, if that one is beaten more often than not."""

    def is_against_bots(game: FinishedGame) -> bool:
        return all(seat["level"] in LADDER for seat in others(game))

    rank = _rank(games[0])
    if not (_is_won(games[0]) and is_against_bots(games[0])) or rank == len(LADDER) - 1:
        return None
    alike = [game for game in games if is_against_bots(game) and _rank(game) == rank]
    return LADDER[rank + 1] if sum(map(_is_won, alike[:_OF_GAMES])) >= _WINS else None
