"""A tournament, as it follows from its entries. `after` returns a new one; none ever changes."""

import copy
import json
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Literal, assert_never

from jungletable.club.tournaments import entries
from jungletable.club.tournaments.entrant import Entrant, Link
from jungletable.club.tournaments.entries import Entered, Entry, Left, Opened, Paired, Reported
from jungletable.support.errors import NotFound
from jungletable.tables.entries import REMOVED
from jungletable.tables.errors import NotAllowed, NotSeated
from jungletable.tables.tokens import Issuer, hash_token, is_same_hash, player_of

Status = Literal["entering", "playing", "between", "over"]
_STAMP_LETTERS = 12


class Tournament:
    def __init__(self, tournament_id: str, opening: Opened) -> None:
        self.id, self.opening, self.settings = tournament_id, opening, opening.settings
        self.number = 0  # of the last entry
        self.stamp = "0"  # a digest of the entries. After a restore, a number can come again
        self.entrants: dict[str, Entrant] = {}
        self.rounds: list[Paired] = []
        self.is_ended = False
        self.unfinished: frozenset[str] = frozenset()  # the tables that the end cut short
        self.closed: frozenset[str] = frozenset()  # the tables that can no longer be opened
        self.organiser_hash = opening.organiser_hash
        self.organiser_issuer = self._issuer(opening.device)
        self.organiser_links = 0  # how many their key has asked for since
        # By table:
        self.results: dict[str, tuple[Reported, ...]] = {}  # the last one counts
        self.result_numbers: dict[str, int] = {}  # of that entry
        self.leavers: dict[str, tuple[tuple[int, bool], ...]] = {}  # seat, and whether removed
        self.touched: dict[str, int] = {}  # the last entry of this round that it has to follow

    def after(self, *added: Entry) -> "Tournament":
        new = copy.copy(self)
        new.entrants, new.rounds, new.results = {**new.entrants}, [*new.rounds], {**new.results}
        new.result_numbers, new.leavers = {**new.result_numbers}, {**new.leavers}
        new.touched = {**new.touched}
        for entry in added:
            new._apply(entry)  # noqa: SLF001 - on its own copy
        return new

    def _apply(self, entry: Entry) -> None:
        self.number += 1
        self.stamp = hash_token(self.stamp + json.dumps(entry.to_json()))[:_STAMP_LETTERS]
        match entry:
            case entries.Entered():
                self._enter(entry)
            case entries.Left():
                self._leave(entry)
            case entries.Paired():
                self.rounds.append(entry)
                self.touched = {}  # a round is paired only once the tables have followed
            case entries.Reported():
                self._add_result(entry)
            case entries.Renamed():
                self._rename(entry.id, entry.name)
                self._change(entry.id, renamed_by=(*self.entrants[entry.id].renamed_by, entry.by))
            case entries.NameRemoved():
                for entrant_id in entry.entrants:
                    self._rename(entrant_id, REMOVED)
                if entry.of_tournament:
                    self.settings = {**self.settings, "name": REMOVED}
            case entries.Linked():
                self._set_link(entry.id, Link(entry.hash, entry.lent))
            case entries.LinkStopped():
                for one in [*self.entrants.values()]:
                    if one.working_link and one.working_link.hash == entry.hash:
                        self._set_link(one.id, replace(one.working_link, is_stopped=True))
            case entries.OrganiserChanged():
                self.organiser_hash = entry.hash
                self.organiser_issuer = self._issuer(entry.device) if entry.device else None
                self.organiser_links += bool(entry.device)
            case entries.TablesClosed():
                self.closed = self.closed.union(entry.tables)
            case entries.Ended():
                self.is_ended, self.unfinished = True, frozenset(entry.unfinished)
                self._touch(self.unfinished)
            case entries.Opened():
                raise TypeError("only the first entry opens a tournament")
            case _:
                assert_never(entry)

    def _issuer(self, device: str | None) -> Issuer | None:
        return Issuer(player, device) if (player := self.opening.organiser) else None

    def _change(self, entrant_id: str, **values: Any) -> None:
        self.entrants[entrant_id] = replace(self.entrants[entrant_id], **values)

    def _touch(self, table_ids: Iterable[str]) -> None:
        on_screen = (one for one in table_ids if not self.find_table(one)[0].real_tables)
        self.touched |= dict.fromkeys(on_screen, self.number)

    def _number_for(self, name: str) -> int:
        return 1 + max(
            (one.number for one in self.entrants.values() if one.name == name), default=0
        )

    def _rename(self, entrant_id: str, name: str) -> None:
        self._change(entrant_id, name=name, number=self._number_for(name))

    def _enter(self, entry: Entered) -> None:
        if known := self.entrants.get(entry.id):
            self._change(known.id, has_left=False, is_removed=False, returns=known.returns + 1)
        else:
            number = self._number_for(entry.name)
            self.entrants[entry.id] = Entrant(entry.id, entry.kind, entry.name, number)

    def _leave(self, entry: Left) -> None:
        is_removed = entry.by == "organiser"
        self._change(entry.id, has_left=True, is_removed=is_removed)
        if entry.by and (found := self.seat_on_screen(entry.id)):
            table_id, seat = found
            self.leavers[table_id] = (*self.leavers.get(table_id, ()), (seat, is_removed))
            self._touch([table_id])

    def _add_result(self, entry: Reported) -> None:
        table_id = entry.table
        earlier = self.results.get(table_id, ())
        if entry.by != "game":
            self.results[table_id] = (*earlier, entry)
            self._touch([] if entry.resigned is None else [table_id])
        elif table_id in self.unfinished or (earlier and earlier[-1].by != "game"):
            return  # the organiser was first
        else:
            self.results[table_id] = (entry,)
        self.result_numbers[table_id] = self.number

    def _set_link(self, entrant_id: str, link: Link) -> None:
        is_new = link.lent == "link" and not link.is_stopped
        self._change(entrant_id, link=link, links=self.entrants[entrant_id].links + is_new)
        tables = (table for paired in self.rounds for table in paired.tables)
        self._touch(table["id"] for table in tables if entrant_id in table["players"])

    @property
    def open_tables(self) -> list[str]:
        """The tables of the last round that have no result yet."""
        tables = self.rounds[-1].tables if self.rounds and not self.is_ended else []
        return [table["id"] for table in tables if table["id"] not in self.results]

    @property
    def running_tables(self) -> list[str]:
        """Those of them whose games are being played on screen."""
        is_real = self.rounds and self.rounds[-1].real_tables
        return [] if is_real else [one for one in self.open_tables if one not in self.closed]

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
            for table in paired.tables:
                if table["id"] == table_id:
                    return paired, table["players"]
        raise NotFound("server.no_table")

    def seat_on_screen(self, entrant_id: str) -> tuple[str, int] | None:
        """The entrant's table and seat in the last round, if that is played on screen."""
        for paired in self.rounds[-1:]:
            for table in [] if paired.real_tables else paired.tables:
                if entrant_id in table["players"]:
                    return table["id"], table["players"].index(entrant_id)
        return None

    def entrant_of(self, token: str | None) -> Entrant | None:
        """Whose key or link this is."""
        if player := player_of(token):
            return self.entrants.get(player)
        hashed = hash_token(token or "")
        for one in self.entrants.values() if token else ():
            if one.working_link and is_same_hash(hashed, one.working_link.hash):
                return one
        return None

    def is_organiser(self, token: str | None) -> bool:
        if player := player_of(token):
            return player == self.opening.organiser
        return token is not None and is_same_hash(hash_token(token), self.organiser_hash)

    def issuer_of(self, token: str | None) -> Issuer | None:
        """Whose signing out stops this token."""
        is_own = not player_of(token) and self.is_organiser(token)
        return self.organiser_issuer if is_own else None

    def check_organiser(self, token: str | None) -> None:
        if not self.is_organiser(token):
            raise (NotAllowed if token else NotSeated)("club.not_organiser")
