"""What a finished game meant to its player. The games are given latest first."""

from collections.abc import Sequence
from itertools import dropwhile, takewhile

from jungletable.bots.rivals import RIVALS
from jungletable.club.history.games import standing
from jungletable.club.history.progress import Own, beaten, counted_games, level_plot
from jungletable.club.history.schemas import FinishedGame, Milestones


def milestones(games: Sequence[FinishedGame], game: str, table: str) -> Milestones | None:
    """Later games are left out, so that an old result keeps its meaning."""
    until = list(dropwhile(lambda own: own[0]["id"] != table, counted_games(games, game)))
    if not until or game not in RIVALS:
        return None
    played = [one for one, _ in until]
    levels = [None, *(point["value"] for point in level_plot(played))]
    has_moved = played[0].get("performance") is not None
    return {
        "is_first": len(played) == 1,
        "first_win": _first_win(played),
        "best_score": _best_score(until),
        "wins_in_a_row": len(list(takewhile(_is_won, played))),
        "level": levels[-1] if has_moved else None,
        "level_before": levels[-2] if has_moved else None,
    }


def _is_won(game: FinishedGame) -> bool:
    return standing(game) == "won"


def _first_win(games: list[FinishedGame]) -> str | None:
    """Over the strongest rival at the table."""
    rung = max(beaten(games[:1]), default=None)
    return None if rung is None or rung in beaten(games[1:]) else RIVALS[games[0]["game"]][rung]


def _best_score(until: list[Own]) -> int | None:
    """Scores compare only with the same players and modules, in games that were played out."""

    def set_up(game: FinishedGame) -> object:
        return len(game["seats"]), game["options"].get("modules")

    def has_score(own: Own) -> bool:
        return bool(own[1]["parts"]) and not any(seat["resigned"] for seat in own[0]["seats"])

    (last, own), scored = until[0], filter(has_score, until[1:])
    earlier = [seat["score"] for game, seat in scored if set_up(game) == set_up(last)]
    return own["score"] if has_score(until[0]) and earlier and own["score"] > max(earlier) else None
