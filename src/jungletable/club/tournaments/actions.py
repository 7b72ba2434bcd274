"""What can be done in a tournament. Each action returns an entry, or None if there is no need."""

from jungletable.club.players import new_id
from jungletable.club.tournaments.entries import Entry, Kind, Reported
from jungletable.club.tournaments.tournament import Tournament
from jungletable.support.errors import Refusal
from jungletable.support.fields import Field
from jungletable.tables.entries import REMOVED
from jungletable.tables.errors import Conflict, NotAllowed, NotSeated
from jungletable.tables.moderation import is_name
from jungletable.tables.outcome import Outcome
from jungletable.tables.tokens import hash_token, player_of

MAX_ENTRANTS = 512  # with those who have left
MAX_ROUNDS = 20
MAX_RETURNS = 20  # of one entrant, after leaving
MAX_CORRECTIONS = 20  # of one result


def enter(tournament: Tournament, entrant: str, kind: Kind, name: str) -> Entry | None:
    known = tournament.entrants.get(entrant)
    if known and not known.has_left:
        return None
    if not tournament.has_rounds_left:
        raise Conflict("club.no_rounds_left")
    if known and known.returns >= MAX_RETURNS:
        raise Conflict("club.too_many_returns", most=MAX_RETURNS)
    if not known and len(tournament.entrants) >= MAX_ENTRANTS:
        raise Conflict("club.tournament_full", most=MAX_ENTRANTS)
    return {"type": "enter", "id": entrant, "kind": kind, "name": name}


def add_guest(tournament: Tournament, name: str) -> Entry | None:
    """A name is one guest, however often it is sent."""
    same = (
        one.id for one in tournament.entrants.values() if (one.kind, one.name) == ("guest", name)
    )
    return enter(tournament, next(same, new_id()), "guest", name)


def bring_back(tournament: Tournament, entrant_id: str) -> Entry | None:
    entrant = tournament.entrant(entrant_id)
    return enter(tournament, entrant.id, entrant.kind, entrant.name)


def leave(tournament: Tournament, entrant: str) -> Entry | None:
    if tournament.entrant(entrant).has_left or tournament.status == "over":
        return None
    return {"type": "leave", "id": entrant}


def remove_name(tournament: Tournament, name: str) -> Entry | None:
    people = [one for one in tournament.entrants.values() if one.kind != "bot"]
    named = [one.id for one in people if is_name(one.name, name)]
    is_own = is_name(tournament.settings["name"], name)
    if not named and not is_own:
        return None
    return {"type": "remove_name", "entrants": named, "of_tournament": is_own}


def remove_names(tournament: Tournament, entrants: list[str], of_tournament: bool) -> Entry | None:
    """Ids that are not of a person in it are passed over."""
    people = [one for one in tournament.entrants.values() if one.kind != "bot"]
    named = [one.id for one in people if one.id in entrants and one.name != REMOVED]
    is_own = of_tournament and tournament.settings["name"] != REMOVED
    if not named and not is_own:
        return None
    return {"type": "remove_name", "entrants": named, "of_tournament": is_own}


def replace_organiser(token: str) -> Entry:
    """For the host."""
    return {"type": "organiser", "hash": hash_token(token), "device": None}


def end(tournament: Tournament) -> Entry | None:
    return None if tournament.status == "over" else {"type": "end"}


def report(
    tournament: Tournament,
    token: str | None,
    table: str,
    places: list[int | None],
    scores: list[int] | None,
    now: float,
) -> Entry | None:
    """The organiser may give or correct any result. At a real table, its players give the first."""
    paired, players = tournament.find_table(table)
    is_organiser, earlier = tournament.is_organiser(token), tournament.results.get(table, ())
    if not (is_organiser or (paired["real_tables"] and player_of(token) in players)):
        raise (NotAllowed if token else NotSeated)("club.not_your_table")
    Field(places, "places").items(len(players), len(players))
    if scores is not None:
        Field(scores, "scores").items(len(players), len(players))
    if any(place and place > len(players) for place in places):
        raise Refusal("club.bad_places", most=len(players))
    # 1, 1, 2 and 1, 1, 3 are the same result.
    places = [own and 1 + sum(other < own for other in filter(None, places)) for own in places]
    if earlier and (earlier[-1]["places"], earlier[-1]["scores"]) == (places, scores):
        return None
    if not is_organiser and (earlier or tournament.is_ended):
        raise Conflict("club.result_given")
    if len(earlier) > MAX_CORRECTIONS:
        raise Conflict("club.too_many_corrections", most=MAX_CORRECTIONS)
    return {
        "type": "result",
        "at": now,
        "table": table,
        "by": "organiser" if is_organiser else "player",
        "places": places,
        "scores": scores,
    }


def result_of(table_id: str, outcome: Outcome) -> Reported:
    """For a finished game on screen."""
    return {
        "type": "result",
        "at": outcome.ended_at,
        "table": table_id,
        "by": "game",
        "places": [None if n in outcome.absent else own for n, own in enumerate(outcome.places)],
        "scores": outcome.scores,
    }
