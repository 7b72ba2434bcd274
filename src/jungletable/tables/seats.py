"""Who sits at a table, and which tokens and keys work there."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from jungletable.tables.entries import REMOVED, Claimed, Seat
from jungletable.tables.tokens import Issuer, hash_token, is_same_hash, player_of


@dataclass(frozen=True)
class Seats:
    all: tuple[Seat, ...]
    # Why a token no longer works, by its hash or its player.
    retired: Mapping[str, str] = field(default_factory=dict)

    def __getitem__(self, number: int) -> Seat:
        return self.all[number]

    def __iter__(self) -> Iterator[Seat]:
        return iter(self.all)

    def __len__(self) -> int:
        return len(self.all)

    @property
    def free(self) -> list[int]:
        return [number for number, seat in enumerate(self.all) if not seat.taken]

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.all) if seat.kind == "human"]

    @property
    def playing_people(self) -> list[int]:
        """The people for whom no bot stands in."""
        return [number for number in self.people if not self.all[number].level]

    def of_player(self, player: str) -> int | None:
        return next((n for n, seat in enumerate(self.all) if seat.player == player), None)

    def holder(self, token: str) -> int | None:
        """The token's seat, if it has one."""
        if player := player_of(token):
            return self.of_player(player)
        hashed = hash_token(token)
        for number, seat in enumerate(self.all):
            if is_same_hash(hashed, seat.token_hash) or is_same_hash(hashed, seat.first_hash):
                return number
        return None

    def can_reclaim(self, token: str | None) -> bool:
        """Whether this is the owner's token or key, at a seat that has been reissued."""
        reissued = [seat for seat in self.all if seat.is_reissued]
        if token is None or not reissued:
            return False
        if player := player_of(token):
            return any(seat.player == player for seat in reissued)
        return any(is_same_hash(hash_token(token), seat.first_hash) for seat in reissued)

    def issuer_of(self, token: str) -> Issuer | None:
        """Whose signing out stops this token."""
        for seat in self.all:
            if seat.player and is_same_hash(hash_token(token), seat.owners_hash):
                return Issuer(seat.player, seat.device, seat.sign_outs)
        return None

    def changed(self, number: int, now: Seat) -> "Seats":
        before = self.all[number]
        retired = dict.fromkeys(before.hashes - now.hashes, "replaced" if now.taken else "freed")
        if before.player and not now.taken:
            retired[before.player] = "freed"
        seats = (*self.all[:number], now, *self.all[number + 1 :])
        return Seats(seats, {**self.retired, **retired})

    def claimed(self, claim: Claimed) -> "Seats":
        seat = self.all[claim.seat].reclaimed()
        return self.changed(
            claim.seat, replace(seat, player=claim.player, sign_outs=claim.sign_outs)
        )

    def with_stand_in(self, number: int, level: str) -> "Seats":
        return self.changed(number, replace(self.all[number], level=level))

    def with_names(self, names: Iterable[str]) -> "Seats":
        """A seat that has a name keeps it."""
        pairs = zip(self.all, names, strict=True)
        return replace(
            self, all=tuple(replace(one, name=one.name or name or None) for one, name in pairs)
        )

    def without_names(self, numbers: Iterable[int]) -> "Seats":
        seats = list(self.all)
        for number in numbers:
            seats[number] = replace(seats[number], name=REMOVED)
        return replace(self, all=tuple(seats))

    def with_refused(self, hashed: str) -> "Seats":
        return replace(self, retired={**self.retired, hashed: "refused"})
