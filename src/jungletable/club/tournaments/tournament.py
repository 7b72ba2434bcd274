"""A tournament, as it follows from its entries. `after` returns a new one; none ever changes."""

import copy
from dataclasses import dataclass, replace
from typing import Literal

from jungletable.club.tournaments.entries import (
    Entered,
    Entry,
    Kind,
    NameRemoved,
    Opened,
    Paired,
    Reported,
)
from jungletable.support.errors import NotFound
from jungletable.tables.entries import REMOVED
from jungletable.tables.errors import NotAllowed, NotSeated, UnknownEntry
from jungletable.tables.tokens import hash_token, is_same_hash, player_of

Status = Literal["entering", "playing", "between", "over"]


@dataclass(frozen=True)
class Entrant:
    id: str
    kind: Kind
    name: str
    number: int  # above 1 if earlier entrants have the same name
    has_left: bool = False
    returns: int = 0

    def numbered(self, name: str) -> str:
        return f"{name} ({self.number})" if self.number > 1 else name


class Tournament:
    def __init__(self, tournament_id: str, opening: Opened) -> None:
        self.id, self.opening, self.settings = tournament_id, opening, opening["settings"]
        self.number = 0  # of the last entry
        self.entrants: dict[str, Entrant] = {}
        self.rounds: list[Paired] = []
        self.results: dict[str, tuple[Reported, ...]] = {}  # by table; the last one counts
        self.is_ended = False
        self.organiser_hash = opening["organiser_hash"]

    def after(self, *added: Entry) -> "Tournament":
        new = copy.copy(self)
        new.entrants, new.rounds, new.results = {**new.entrants}, [*new.rounds], {**new.results}
        for entry in added:
            new._apply(entry)  # noqa: SLF001 - on its own copy
        return new

    def _apply(self, entry: Entry) -> None:
        self.number += 1
        if entry["type"] == "enter":
            self._enter(entry)
        elif entry["type"] == "leave":
            self.entrants[entry["id"]] = replace(self.entrants[entry["id"]], has_left=True)
        elif entry["type"] == "round":
            self.rounds.append(entry)
        elif entry["type"] == "result":
            earlier = self.results.get(entry["table"], ())
            if entry["by"] != "game":
                self.results[entry["table"]] = (*earlier, entry)
            elif not earlier or earlier[-1]["by"] == "game":  # or the organiser has ruled on it
                self.results[entry["table"]] = (entry,)
        elif entry["type"] == "remove_name":
            self._remove_name(entry)
        elif entry["type"] == "organiser":
            self.organiser_hash = entry["hash"]
        elif entry["type"] == "end":
            self.is_ended = True
        else:
            raise UnknownEntry("club.newer_tournament")

    def _remove_name(self, entry: NameRemoved) -> None:
        for entrant_id in entry["entrants"]:
            number = 1 + sum(other.name == REMOVED for other in self.entrants.values())
            self.entrants[entrant_id] = replace(
                self.entrants[entrant_id], name=REMOVED, number=number
            )
        if entry["of_tournament"]:
            self.settings = {**self.settings, "name": REMOVED}

    def _enter(self, entry: Entered) -> None:
        if known := self.entrants.get(entry["id"]):
            self.entrants[known.id] = replace(known, has_left=False, returns=known.returns + 1)
        else:
            namesakes = sum(other.name == entry["name"] for other in self.entrants.values())
            entrant = Entrant(entry["id"], entry["kind"], entry["name"], namesakes + 1)
            self.entrants[entrant.id] = entrant

    @property
    def open_tables(self) -> list[str]:
        """The tables of the last round that have no result yet."""
        tables = self.rounds[-1]["tables"] if self.rounds and not self.is_ended else []
        return [table["id"] for table in tables if table["id"] not in self.results]

    @property
    def has_rounds_left(self) -> bool:
        return not self.is_ended and len(self.rounds) < self.settings["round_count"]

    @property
    def status(self) -> Status:
        if self.open_tables:
            return "playing"
        if not self.has_rounds_left:
            return "over"
        return "between" if self.rounds else "entering"

    def entrant(self, entrant_id: str) -> Entrant:
        if entrant_id not in self.entrants:
            raise NotFound("club.no_entrant")
        return self.entrants[entrant_id]

    def find_table(self, table_id: str) -> tuple[Paired, list[str]]:
        """Returns its round, and who sits there."""
        for paired in reversed(self.rounds):
            for table in paired["tables"]:
                if table["id"] == table_id:
                    return paired, table["players"]
        raise NotFound("server.no_table")

    def running_seat(self, entrant_id: str) -> tuple[str, int] | None:
        """The table and seat where the entrant plays on screen now."""
        for table_id in [] if self.rounds and self.rounds[-1]["real_tables"] else self.open_tables:
            if entrant_id in (players := self.find_table(table_id)[1]):
                return table_id, players.index(entrant_id)
        return None

    def is_organiser(self, token: str | None) -> bool:
        if player := player_of(token):
            return player == self.opening["organiser"]
        return token is not None and is_same_hash(hash_token(token), self.organiser_hash)

    def check_organiser(self, token: str | None) -> None:
        if not self.is_organiser(token):
            raise (NotAllowed if token else NotSeated)("club.not_organiser")
