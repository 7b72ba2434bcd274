"""What is remembered of a finished game, also after its table has been deleted."""

from jungletable.club.history.level import performance_at
from jungletable.club.schemas import Result, ResultSeat
from jungletable.core.internals import game_of, kernel_of
from jungletable.tables.table import Table


def result_of(table: Table) -> Result:
    outcome, state = table.outcome, table.history.state
    if outcome is None:
        raise ValueError("the game is not over")
    parts = game_of(state).details(kernel_of(state)).get("parts")
    return {
        "id": table.id,
        "game": table.setup.game,
        "options": table.setup.options,
        "ended_at": outcome.ended_at,
        "rated": bool(outcome.rated),
        "from_start": table.is_from_start,
        "performance": performance_at(table),
        "deal": table.opening.deal,
        "is_unaided": table.is_unaided,
        "seats": [
            {
                "kind": seat.kind,
                "level": seat.level if seat.kind == "bot" else None,
                "name": seat.name,
                "player": seat.player,
                "place": outcome.places[number],
                "score": outcome.scores[number],
                "parts": parts[number] if parts else {},
                "resigned": number in outcome.resigned,
                "played": number in table.turnout.played,
            }
            for number, seat in enumerate(table.seats)
        ],
    }


def rated_seats(result: Result) -> list[ResultSeat]:
    """Of a rated game. A result that does not say who played was rated for everyone."""
    return [seat for seat in result["seats"] if seat.get("played", True)]
