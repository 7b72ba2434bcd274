"""Private: the games, and the registry that finds one by name."""

from jungletable.core.game import AnyGame
from jungletable.core.state import State, read_state
from jungletable.core.view import View, read_view
from jungletable.games.cacao import CACAO
from jungletable.games.papua import PAPUA
from jungletable.support.fields import Field, Json

GAMES: dict[str, AnyGame] = {game.name: game for game in (CACAO, PAPUA)}


def find_game(name: Field) -> AnyGame:
    return GAMES[name.choice(GAMES)]


def start_game(name: object, players: object, options: object) -> State:
    """`new_game` for values that come from a file or a request."""
    game = find_game(Field(name, "game"))
    count = Field(game.usual_players if players is None else players, "players")
    return State(game, game.read_setup(count, Field(options, "options")))


def new_game(game: str, players: int | None = None, **options: object) -> State:
    """The start of "cacao" (options `work`, `modules`, `deck`) or "papua" (`board`, `family`)."""
    return start_game(game, players, options)


def load_position(position: Json) -> State:
    """Reads `State.position()` back. A bad one raises a `ValueError` that names the field."""
    return read_state(find_game(Field(position)["game"]), position)


def load_view(position: Json, seat: int | None) -> View:
    """Reads `View.position()` back, for that seat or, with `None`, a spectator."""
    return read_view(find_game(Field(position)["game"]), position, seat)
