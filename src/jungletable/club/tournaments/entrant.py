"""Someone who has entered a tournament."""

from dataclasses import dataclass

from jungletable.club.tournaments.entries import Kind
from jungletable.tables.entries import Lent


@dataclass(frozen=True)
class Link:
    """The token of the organiser's link for an entrant, or the one that was exchanged for it."""

    hash: str
    lent: Lent
    is_stopped: bool = False


@dataclass(frozen=True)
class Entrant:
    id: str
    kind: Kind
    name: str
    number: int  # above 1 if earlier entrants have the same name
    has_left: bool = False
    is_removed: bool = False  # so that only the organiser can bring them back
    returns: int = 0
    renamed_by: tuple[str, ...] = ()  # once for each new name
    link: Link | None = None  # the last
    links: int = 0  # how many have been made

    @property
    def working_link(self) -> Link | None:
        return self.link if self.link and not self.link.is_stopped else None

    def numbered(self, name: str) -> str:
        return f"{name} ({self.number})" if self.number > 1 else name
