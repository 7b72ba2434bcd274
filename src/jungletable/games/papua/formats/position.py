"""A Papua position as JSON. Reading checks everything that the kernel relies on."""

from jungletable.games.papua.rules.codes import ISLANDERS, POT
from jungletable.games.papua.rules.kernel import PapuaKernel
from jungletable.support.fields import Field, Json


def write(kernel: PapuaKernel) -> Json:
    position: Json = {"turn": kernel.turn, "die": kernel.die or None, "pieces": kernel.pieces()}
    if kernel.contenders:
        seats = [seat for seat in range(kernel.players) if (kernel.contenders >> seat) & 1]
        rolls = [die for die in kernel.opening_rolls if die]
        position["opening"] = {"seats": seats, "rolls": rolls}
    return position


def read(kernel: PapuaKernel, position: Field) -> PapuaKernel:
    """Fills a new kernel."""
    pieces = _read_pieces(kernel, position["pieces"])
    turn = position["turn"].integer(0, kernel.players - 1)
    die = position["die"]
    kernel.set_up(pieces, turn, 0 if die.value is None else die.integer(1, 6))
    if "opening" in position:
        if kernel.die or any(kernel.scores()):
            raise position["opening"].refuse("papua.opening_after_start")
        _read_opening(kernel, position["opening"], position["turn"])
    return kernel


def _read_pieces(kernel: PapuaKernel, field: Field) -> list[list[int]]:
    track = kernel.track
    pieces = []
    taken = set()
    for seat in field.items(kernel.players, kernel.players):
        spaces = []
        for piece in seat.items(ISLANDERS, ISLANDERS):
            space = piece.integer(POT, track.canoe)
            if space != POT and space in taken:
                raise piece.refuse("papua.space_shared")
            if POT < space < track.canoe and track.letters[space - 1] == "c":
                raise piece.refuse("papua.on_cannibal")
            taken.add(space)
            spaces.append(space)
        pieces.append(spaces)
    return pieces


def _read_opening(kernel: PapuaKernel, opening: Field, turn: Field) -> None:
    seats: list[int] = []
    for field in opening["seats"].items(2, kernel.players):
        if (seat := field.integer(0, kernel.players - 1)) in seats:
            raise field.refuse("field.twice")
        seats.append(seat)
    seats.sort()
    rolls = [die.integer(1, 6) for die in opening["rolls"].items(0, len(seats) - 1)]
    if kernel.turn != seats[len(rolls)]:
        raise turn.refuse("papua.opening_turn", seat=seats[len(rolls)])
    rolled = dict(zip(seats, rolls, strict=False))
    kernel.contenders = sum(1 << seat for seat in seats)
    kernel.opening_rolls = [rolled.get(seat, 0) for seat in range(6)]
