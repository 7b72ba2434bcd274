"""Who is told of their turn, what they are told, and where that may be posted."""

import re
from collections.abc import Collection

from jungletable.support.fields import Json
from jungletable.support.messages import say
from jungletable.tables.schemas import Card
from jungletable.tables.table import Table

# Of Chrome (which has two names), Firefox, Safari and Edge.
_KNOWN_SERVICES = re.compile(
    r"https://(fcm\.googleapis\.com|jmt[0-9]{1,3}\.google\.com|updates\.push\.services\.mozilla\.com"
    r"|[a-z0-9-]+\.push\.apple\.com|[a-z0-9-]+\.notify\.windows\.com)"
)
# Narrow on purpose, so that no library can read another host out of it.
_ENDPOINT = re.compile(r"(https?://[a-z0-9.-]+(?::[0-9]{1,5})?)/[\w/:.~%?=&+-]*", re.ASCII)
_TAG_LETTERS = 6


def service_of(endpoint: str) -> str | None:
    """The scheme, host and port of a subscription's address."""
    return found[1] if (found := _ENDPOINT.fullmatch(endpoint)) else None


def is_allowed(endpoint: str, named: Collection[str]) -> bool:
    """`named` holds the services that the host has added."""
    service = service_of(endpoint)
    return service is not None and (service in named or bool(_KNOWN_SERVICES.fullmatch(service)))


def seat_to_tell(before: Table | None, after: Table) -> int | None:
    """The player's seat whose turn has just begun. Against bots alone, nobody waits for them."""
    seat = None if after.opening.real else after.to_move
    if seat is None or not after.seats[seat].player or after.bot_due or len(after.seats.people) < 2:
        return None
    return None if before and before.to_move == seat else seat


def turn_message(card: Card, seat: int, language: str) -> Json:
    names = [other["name"] for n, other in enumerate(card["seats"]) if n != seat]
    rivals = say(language, "club.comma").join(filter(None, names))
    game = say(language, f"{card['game']}.name")
    body = say(language, "club.game_with", game=game, names=rivals) if rivals else game
    return _message(card, say(language, "club.your_turn"), body)


def invitation_message(card: Card, host: str, language: str) -> Json:
    title = say(language, "club.invitation", name=host, game=say(language, f"{card['game']}.name"))
    return _message(card, title, say(language, "club.invitation_note"))


def _message(card: Card, title: str, body: str) -> Json:
    """The tag is enough to pick the table among the player's own, and too little to open it."""
    return {"title": title, "body": body, "tag": card["id"][:_TAG_LETTERS]}
