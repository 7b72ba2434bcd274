"""Reads and writes a position's mid-turn keys: `phase`, `placed`, `filled`, `owner`, `pending`."""

from jungletable.games.cacao.rules import codes, tiles
from jungletable.games.cacao.rules.kernel import CacaoKernel
from jungletable.support.fields import Field, Json

_MAX_FILLS = 3  # the fourth side faces the jungle tile that the worker tile was placed beside


def write(kernel: CacaoKernel) -> Json:
    if kernel.phase in (codes.PLACING, codes.FINISHED):
        return {}
    keys: Json = {"phase": codes.PHASE_NAMES[kernel.phase]}
    if kernel.phase in (codes.FILLING, codes.WORKING):
        keys["placed"] = codes.square_name(kernel.placed)
        keys["filled"] = [codes.square_name(s) for s in kernel.filled[: kernel.filled_count]]
    if kernel.phase == codes.WORKING:
        keys["owner"] = kernel.actor
        keys["pending"] = [_edge_name(edge) for edge in kernel.pending_edges()]
    return keys


def read(kernel: CacaoKernel, position: Field) -> None:
    """Sets the phase of a kernel whose tiles and seats are in place."""
    field = position.get("phase", "place")
    phase = codes.PHASE_NAMES.index(field.choice(codes.PHASE_NAMES[: codes.FINISHED]))
    has_played = phase in (codes.FILLING, codes.WORKING, codes.DRAWING)
    if has_played and kernel.hand_size[kernel.turn] == tiles.HAND_SIZE:
        raise field.refuse("cacao.phase_with_full_hand")
    if phase in (codes.FILLING, codes.WORKING):
        _read_placed(kernel, position)
    kernel.resume(phase)
    if phase == codes.WORKING:
        _read_pending(kernel, position)
    if phase in (codes.DEALING, codes.DRAWING):
        seat = kernel.due_to_draw()
        if seat is None or not kernel.deck_size[seat]:
            raise field.refuse("cacao.phase_with_no_draw")


def _read_placed(kernel: CacaoKernel, position: Field) -> None:
    board = kernel.board
    own = {
        codes.square_name(square): square
        for square in board.laid()
        if not codes.is_jungle(square) and board.owner_at(square) == kernel.turn
    }
    if position["placed"].text() not in own:
        raise position["placed"].refuse("cacao.placed_not_own")
    placed = own[position["placed"].value]
    beside = {codes.square_name(placed + step): placed + step for step in codes.STEP}
    filled: list[int] = []
    for name in position["filled"].items(0, _MAX_FILLS):
        square = beside[name.choice(beside)]
        if square in filled or not board.tile_at(square):
            raise name.refuse("cacao.not_filled")
        filled.append(square)
    if len(filled) + len(board.open_squares(placed)) > _MAX_FILLS:
        raise position["placed"].refuse("cacao.placed_not_beside_jungle")
    kernel.placed, kernel.filled_count = placed, len(filled)
    kernel.filled = [*filled, 0, 0, 0, 0][:4]


def _read_pending(kernel: CacaoKernel, position: Field) -> None:
    owner = position["owner"].integer(0, kernel.players - 1)
    active = {
        _edge_name(edge): edge
        for edge in kernel.active_edges(owner)
        if kernel.manual or codes.unpack_edge(edge)[3] <= tiles.LAST_MARKET
    }
    pending = []
    for name in position["pending"].items(1, 13):
        if name.text() not in active:
            raise name.refuse("cacao.pending_not_active")
        pending.append(active.pop(name.value))
    kernel.ask(owner, pending)


def _edge_name(edge: int) -> str:
    square, side, _, _ = codes.unpack_edge(edge)
    return f"{codes.square_name(square)} {codes.SIDES[side]}"
