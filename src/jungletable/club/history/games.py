"""The list of a player's finished games, and its filters."""

from collections.abc import Iterable, Sequence

from jungletable.bots.levels import LEVELS
from jungletable.club.history.schemas import FinishedGame, GameList, HeldGame, Rival, Standing
from jungletable.club.schemas import ResultSeat

PAGE = 20  # games


def latest_first(*sources: Iterable[FinishedGame]) -> list[FinishedGame]:
    """A game that two sources have is taken from the later source."""
    games = {game["id"]: game for source in sources for game in source}
    return sorted(games.values(), key=lambda game: (-game["ended_at"], game["id"]))


def joined(held: Sequence[HeldGame], stored: Sequence[FinishedGame]) -> list[FinishedGame]:
    """A browser's games and its player's. One that the app has sent is listed as the app's own."""
    by_id, own = {game["id"]: game for game in stored}, []
    for game in held:
        copy = by_id.pop(game.get("sent_as") or "", None)
        if copy and game["accuracy"] is None:
            game = game | {"accuracy": copy["accuracy"]}
        own.append(game)
    return latest_first(own, by_id.values())


def standing(game: FinishedGame) -> Standing | None:
    if game["seat"] is None:
        return None
    places = [seat["place"] for seat in game["seats"]]
    if places[game["seat"]] > 1:
        return "lost"
    return "won" if places.count(1) == 1 else "shared"


def others(game: FinishedGame) -> list[ResultSeat]:
    return [seat for number, seat in enumerate(game["seats"]) if number != game["seat"]]


def rival_key(seat: ResultSeat) -> str:
    """A guest is known only by name."""
    if seat["kind"] == "bot":
        return f"bot:{seat['level']}"
    return f"player:{seat['player']}" if seat["player"] else f"guest:{seat['name']}"


def rivals_in(games: Sequence[FinishedGame]) -> list[Rival]:
    """The bots from the weakest up, and then the people, the latest first by their latest name."""
    found: dict[str, Rival] = {}
    for seat in (seat for game in games for seat in others(game)):
        key, name = rival_key(seat), seat["name"] if seat["kind"] == "human" else None
        found.setdefault(key, {"key": key, "name": name, "level": seat["level"]})
    order: dict[str | None, int] = {level: rank for rank, level in enumerate(LEVELS)}
    return sorted(found.values(), key=lambda rival: order.get(rival["level"], len(order)))


def game_list(
    games: Sequence[FinishedGame],
    game: str | None = None,
    rival: str | None = None,
    result: Standing | None = None,
    skip: int = 0,
) -> GameList:
    passing = [
        one
        for one in games
        if game in (None, one["game"])
        and result in (None, standing(one))
        and (rival is None or rival in map(rival_key, others(one)))
    ]
    return {
        "games": [{**one, "standing": standing(one)} for one in passing[skip : skip + PAGE]],
        "count": len(passing),
        "rivals": rivals_in(games),
    }
