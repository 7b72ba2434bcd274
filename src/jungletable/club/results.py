"""What is remembered of a finished game, also after its table has been deleted."""

from jungletable.club.schemas import Result
from jungletable.core.internals import game_of, kernel_of
from jungletable.tables.table import Table


def result_of(table: Table) -> Result:
    places, state = table.places, table.history.state
    if places is None or table.ended_at is None:
        raise ValueError("the game is not over")
    parts = game_of(state).details(kernel_of(state)).get("parts")
    return {
        "id": table.id,
        "game": table.setup.game,
        "options": table.setup.options,
        "ended_at": table.ended_at,
        "rated": table.opening.rated,
        "from_start": _is_from_start(table),
        "seats": [
            {
                "kind": seat.kind,
                "level": seat.level if seat.kind == "bot" else None,
                "name": seat.name,
                "player": seat.player,
                "place": places[number],
                "score": state.scores[number],
                "parts": parts[number] if parts else {},
                "resigned": number in table.resigned,
            }
            for number, seat in enumerate(table.seats)
        ],
    }


def _is_from_start(table: Table) -> bool:
    """The first entry may hold the first draws and rolls, but no player's move."""
    history, opening = table.history, table.opening
    return opening.position is None and history.first_move() >= len(opening.moves)
