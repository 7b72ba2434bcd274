"""Stored ratings: one game's change, the leaderboard, and rebuilding them from the results."""

from collections import defaultdict

import sqlalchemy as sa

from jungletable.club.ratings import MIN_GAMES, Skill, rate
from jungletable.club.results import rated_seats
from jungletable.club.schemas import RankedPlayer, Rating, Result
from jungletable.server.storage.database import find_database, lock_players, open_database, using
from jungletable.server.storage.schema import player_results, players, ratings, results

_LEADERBOARD_SIZE = 100
_GAMES_AT_ONCE = 500
_SKILL = ratings.c.mu, ratings.c.sigma, ratings.c.games
_NOTE_RATING = player_results.update().where(
    player_results.c.table_id == sa.bindparam("table"),
    player_results.c.player_id == sa.bindparam("player"),
)
Skills = defaultdict[tuple[str, str], Skill]  # by player and game


def rate_game(connection: sa.Connection, result: Result) -> None:
    """For a caller that holds `lock_players`."""
    last = connection.scalar(sa.select(sa.func.max(results.c.rated_number))) or 0
    of_table = results.c.table_id == result["id"]
    connection.execute(results.update().where(of_table).values(rated_number=last + 1))
    ids = [seat["player"] for seat in result["seats"]]
    own = ratings.c.player_id.in_(ids) & (ratings.c.game == result["game"])
    skills = Skills(Skill)
    for player, *skill in connection.execute(sa.select(ratings.c.player_id, *_SKILL).where(own)):
        skills[player, result["game"]] = Skill(*skill)
    connection.execute(_NOTE_RATING, _apply(skills, result))
    _replace(connection, own, skills)


def rebuild(url: str | None) -> int:
    """Rates every rated game again, in the same order, and returns their number."""
    find_database(url).dispose()  # opening would create one that is missing
    skills, last, count = Skills(Skill), 0, 0
    with using(open_database(url)) as engine:
        writing = engine.execution_options(writes=True)
        while True:
            # Only the last part takes the lock, so that a running server is hardly delayed.
            with engine.connect() as connection:
                games = _rated_after(connection, last, _GAMES_AT_ONCE)
            if len(games) < _GAMES_AT_ONCE:
                break
            notes = [note for result in games.values() for note in _apply(skills, result)]
            with writing.begin() as connection:
                connection.execute(_NOTE_RATING, notes)
            last, count = max(games), count + len(games)
        with writing.begin() as connection:
            lock_players(connection)
            games = _rated_after(connection, last, None)
            for result in games.values():
                connection.execute(_NOTE_RATING, _apply(skills, result))
            _replace(connection, sa.true(), skills)
    return count + len(games)


def _rated_after(connection: sa.Connection, last: int, most: int | None) -> dict[int, Result]:
    number = results.c.rated_number
    query = sa.select(number, results.c.body).where(number > last).order_by(number).limit(most)
    return {row.rated_number: row.body for row in connection.execute(query)}


def _apply(skills: Skills, result: Result) -> list[dict[str, object]]:
    """Changes the skills, and returns each player's new rating for `_NOTE_RATING`."""
    seats = rated_seats(result)
    keys = [(str(seat["player"]), result["game"]) for seat in seats]
    before = [skills[key] for key in keys]
    after = rate(before, [seat["place"] for seat in seats])
    skills.update(zip(keys, after, strict=True))
    return [
        {
            "table": result["id"],
            "player": player,
            "rating": new.rating,
            "rating_change": new.rating - old.rating,
        }
        for (player, _), old, new in zip(keys, before, after, strict=True)
    ]


def _replace(connection: sa.Connection, old: sa.ColumnElement[bool], skills: Skills) -> None:
    connection.execute(ratings.delete().where(old))
    rows = [
        {"player_id": player, "game": game, **skill._asdict()}
        for (player, game), skill in skills.items()
    ]
    if rows:
        connection.execute(ratings.insert(), rows)


def ratings_of(connection: sa.Connection, player: str) -> dict[str, Rating]:
    query = sa.select(ratings.c.game, *_SKILL).where(ratings.c.player_id == player)
    return {game: Skill(*skill).shown() for game, *skill in connection.execute(query)}


def leaderboard(connection: sa.Connection, game: str) -> list[RankedPlayer]:
    query = (
        sa.select(players.c.id, players.c.name, *_SKILL)
        .select_from(ratings.join(players))
        .where(ratings.c.game == game, ratings.c.games >= MIN_GAMES, players.c.name.is_not(None))
        .order_by(ratings.c.mu.desc())
    )
    return [
        {"id": player, "name": name, **Skill(*skill).shown()}
        for player, name, *skill in connection.execute(query.limit(_LEADERBOARD_SIZE))
    ]
