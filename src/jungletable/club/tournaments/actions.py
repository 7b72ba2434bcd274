"""What can be done in a tournament. Each action returns an entry, or None if there is no need.

The kinds of entry with no limit here have a bound of their own. Leaving needs an entry, removing a
name needs a name, a link is taken and stopped once, and a table is closed and deleted once.
"""

from collections.abc import Collection, Sequence

from jungletable.club.players import new_id
from jungletable.club.tournaments import entries
from jungletable.club.tournaments.entries import Actor, Entry, Kind, Reported
from jungletable.club.tournaments.tournament import Tournament
from jungletable.support.errors import Refusal
from jungletable.support.fields import Field
from jungletable.tables.entries import REMOVED
from jungletable.tables.errors import Conflict, NotAllowed, NotSeated
from jungletable.tables.outcome import Outcome
from jungletable.tables.tokens import device_of, hash_token, player_of

MAX_ENTRANTS = 512  # with those who have left
MAX_ROUNDS = 20
MAX_RETURNS = 20  # of one entrant, after leaving
MAX_CORRECTIONS = 20  # of one result
MAX_NAMES = 10  # that one entrant gives themselves. The organiser may give them as many
MAX_LINKS = 20  # for one entrant
MAX_ORGANISER_LINKS = 100  # apart from the host's


def actor(tournament: Tournament, token: str | None, entrant_id: str) -> Actor:
    """Raises unless the token is that entrant's or the organiser's."""
    own = tournament.entrant_of(token)
    if entrant_id in (player_of(token), own and own.id):
        return "entrant"
    tournament.check_organiser(token)
    return "organiser"


# Entrants


def enter(tournament: Tournament, entrant: str, kind: Kind, name: str) -> Entry | None:
    """For the entrant themselves."""
    if (known := tournament.entrants.get(entrant)) and known.is_removed:
        raise NotAllowed("club.removed")
    return _admit(tournament, entrant, kind, name)


def add(tournament: Tournament, kind: Kind, name: str, key: str | None) -> Entry | None:
    """A guest or a bot. Only a key can tell a call that was sent twice from a namesake."""
    entrant = new_id()
    if key is not None:
        entrant = hash_token(f"{tournament.id}\n{kind}\n{name}\n{key}")[: len(entrant)]
    return None if entrant in tournament.entrants else _admit(tournament, entrant, kind, name)


def bring_back(tournament: Tournament, entrant_id: str) -> Entry | None:
    entrant = tournament.entrant(entrant_id)
    return _admit(tournament, entrant.id, entrant.kind, entrant.name)


def _admit(tournament: Tournament, entrant: str, kind: Kind, name: str) -> Entry | None:
    known = tournament.entrants.get(entrant)
    if known and not known.has_left:
        return None
    if not tournament.has_rounds_left:
        raise Conflict("club.no_rounds_left")
    if known and known.returns >= MAX_RETURNS:
        raise Conflict("club.too_many_returns", most=MAX_RETURNS)
    if not known and len(tournament.entrants) >= MAX_ENTRANTS:
        raise Conflict("club.tournament_full", most=MAX_ENTRANTS)
    return entries.Entered(id=entrant, kind=kind, name=name)


def leave(tournament: Tournament, entrant_id: str, by: Actor) -> Entry | None:
    """Removing one no-show may end the last round, so their rival can still be removed after it."""
    entrant = tournament.entrant(entrant_id)
    if by == "entrant":
        is_done = entrant.has_left or tournament.status == "over"
    else:
        is_final = tournament.is_ended or not tournament.seat_on_screen(entrant_id)
        is_done = entrant.is_removed or (tournament.status == "over" and is_final)
    return None if is_done else entries.Left(id=entrant_id, by=by)


def rename(tournament: Tournament, entrant_id: str, name: str, by: Actor) -> Entry | None:
    entrant = tournament.entrant(entrant_id)
    if entrant.kind == "bot":
        raise NotAllowed("club.not_a_person")
    if entrant.name == name:
        return None
    if by == "entrant" and tournament.status == "over":
        raise Conflict("club.tournament_over")
    if entrant.renamed_by.count(by) >= MAX_NAMES:
        raise Conflict("club.too_many_names", most=MAX_NAMES)
    return entries.Renamed(id=entrant_id, name=name, by=by)


def remove_names(tournament: Tournament, entrants: list[str], of_tournament: bool) -> Entry | None:
    """Ids that are not of a person in it are passed over."""
    people = [one for one in tournament.entrants.values() if one.kind != "bot"]
    named = [one.id for one in people if one.id in entrants and one.name != REMOVED]
    is_own = of_tournament and tournament.settings["name"] != REMOVED
    if not named and not is_own:
        return None
    return entries.NameRemoved(entrants=named, of_tournament=is_own)


# Ways back


def make_link(tournament: Tournament, entrant_id: str, token: str) -> Entry:
    entrant = tournament.entrant(entrant_id)
    if entrant.kind == "bot":
        raise NotAllowed("club.not_a_person")
    if entrant.links >= MAX_LINKS:
        raise Conflict("club.too_many_links", most=MAX_LINKS)
    return entries.Linked(id=entrant_id, hash=hash_token(token), lent="link")


def take_link(tournament: Tournament, token: str | None, fresh: str) -> Entry | None:
    """Exchanges the token that the organiser knows for the entrant's own, once."""
    if (own := tournament.entrant_of(fresh)) and own.link and own.link.lent == "taken":
        return None
    entrant = None if player_of(token) else tournament.entrant_of(token)
    if not (entrant and entrant.link and entrant.link.lent == "link"):
        raise NotSeated("club.link_stopped")
    if own:
        raise Conflict("club.same_token")
    return entries.Linked(id=entrant.id, hash=hash_token(fresh), lent="taken")


def renew_organiser(tournament: Tournament, key: str | None, fresh: str) -> Entry:
    """For the organiser's key. A token cannot, or it would outlive its device's signing out."""
    tournament.check_organiser(key)
    if not (device := device_of(key)):
        raise NotSeated("club.no_key")
    if tournament.organiser_links >= MAX_ORGANISER_LINKS:
        raise Conflict("club.too_many_links", most=MAX_ORGANISER_LINKS)
    return entries.OrganiserChanged(hash=hash_token(fresh), device=device)


def replace_organiser(token: str) -> Entry:
    """For the host."""
    return entries.OrganiserChanged(hash=hash_token(token), device=None)


# Tables and results


def end(tournament: Tournament) -> Entry | None:
    is_over = tournament.status == "over"
    return None if is_over else entries.Ended(unfinished=tournament.open_tables)


def close(tournament: Tournament, table_ids: Collection[str]) -> Entry | None:
    """For tables that are found to be gone."""
    gone = [one for one in tournament.running_tables if one in table_ids]
    return entries.TablesClosed(tables=gone) if gone else None


def report(
    tournament: Tournament,
    token: str | None,
    table: str,
    places: list[int | None],
    scores: list[int] | None,
    now: float,
    *,
    version: int | None,
    resigned: Sequence[int],
) -> Entry | None:
    """The organiser may give or correct any result. At a real table, its players give the first.

    `version` is the one that the caller had seen, and `resigned` is from the game on screen.
    """
    paired, players = tournament.find_table(table)
    is_organiser, earlier = tournament.is_organiser(token), tournament.results.get(table, ())
    own = tournament.entrant_of(token)
    if not (is_organiser or (paired.real_tables and own and own.id in players)):
        raise (NotAllowed if token else NotSeated)("club.not_your_table")
    Field(places, "places").items(len(players), len(players))
    if scores is not None:
        Field(scores, "scores").items(len(players), len(players))
    if any(place and place > len(players) for place in places):
        raise Refusal("club.bad_places", most=len(players))
    # 1, 1, 2 and 1, 1, 3 are the same result.
    places = [one and 1 + sum(other < one for other in filter(None, places)) for one in places]
    if earlier and (earlier[-1].places, earlier[-1].scores) == (places, scores):
        return None
    if not is_organiser and (earlier or tournament.is_ended):
        raise Conflict("club.result_given" if earlier else "club.tournament_over")
    if version is not None and earlier and tournament.result_numbers[table] > version:
        raise Conflict("club.result_changed")
    if len(earlier) > MAX_CORRECTIONS:
        raise Conflict("club.too_many_corrections", most=MAX_CORRECTIONS)
    noted = earlier[-1].resigned if earlier else None
    return entries.Reported(
        at=now,
        table=table,
        by="organiser" if is_organiser else "player",
        places=places,
        scores=scores,
        resigned=[*resigned] if noted is None else noted,
    )


def result_of(table_id: str, outcome: Outcome) -> Reported:
    """For a finished game on screen."""
    return entries.Reported(
        at=outcome.ended_at,
        table=table_id,
        by="game",
        places=[None if n in outcome.absent else own for n, own in enumerate(outcome.places)],
        scores=outcome.scores,
        resigned=[*outcome.resigned],
    )
