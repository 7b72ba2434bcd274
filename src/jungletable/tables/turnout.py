"""Who came to a table, who made its moves, and who gave up."""

from dataclasses import dataclass, replace

from jungletable.tables.entries import Resigned, ResignReason


@dataclass(frozen=True)
class Turnout:
    came: frozenset[int] = frozenset()  # who has opened the table; only a tournament's notes that
    played: frozenset[int] = frozenset()  # the people who have made a move of their own
    stand_ins: tuple[int, ...] = ()  # the indexes of the moves that a bot made for a person
    late: tuple[int, ...] = ()  # those of them that it made because the time had run out
    resigned: tuple[int, ...] = ()  # in the order in which they did
    reasons: tuple[ResignReason, ...] = ()  # for each of those
    removed: frozenset[int] = frozenset()  # after the game, to which they never came

    def arrived(self, seat: int) -> "Turnout":
        return replace(self, came=self.came | {seat})

    def with_own_move(self, seat: int) -> "Turnout":
        if seat in self.played:
            return self
        return replace(self, came=self.came | {seat}, played=self.played | {seat})

    def with_stand_in(self, index: int, is_late: bool) -> "Turnout":
        late = (*self.late, index) if is_late else self.late
        return replace(self, stand_ins=(*self.stand_ins, index), late=late)

    def taken_back(self, count: int) -> "Turnout":
        return replace(
            self,
            stand_ins=tuple(index for index in self.stand_ins if index < count),
            late=tuple(index for index in self.late if index < count),
        )

    def with_resigned(self, entry: Resigned) -> "Turnout":
        resigned, reasons = (*self.resigned, entry.seat), (*self.reasons, entry.reason)
        return replace(self, resigned=resigned, reasons=reasons)

    def with_removed(self, seat: int) -> "Turnout":
        return replace(self, removed=self.removed | {seat})

    @property
    def no_shows(self) -> frozenset[int]:
        """Who gave up or was removed without a move of their own."""
        return self.removed.union(self.resigned) - self.played
