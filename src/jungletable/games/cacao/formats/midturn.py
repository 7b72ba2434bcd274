"""Reads and writes a position's mid-turn keys."""

from jungletable.games.cacao.formats.module_keys import listed
from jungletable.games.cacao.formats.notation import tile_name
from jungletable.games.cacao.modules.hut_tiles import FACES, HUT_NAMES, can_show
from jungletable.games.cacao.modules.kernel import ModuleKernel
from jungletable.games.cacao.rules import codes, tiles
from jungletable.games.cacao.rules.kernel import CacaoKernel
from jungletable.support.fields import Field, Json

# `loading` is the gem mine that is getting its gems, and `harvested` the owner's cacao so far.
KEYS = ("phase", "placed", "filled", "owner", "pending", "loading", "harvested")
_MODULE_PHASES = {"huts": ("huts", "build"), "gems": ("take",)}
_MAX_FILLS = 3  # the fourth side faces the jungle tile that the worker tile was placed beside


def write(kernel: CacaoKernel) -> Json:
    if kernel.phase in (codes.PLACING, codes.FINISHED):
        return {}
    keys: Json = {"phase": codes.PHASE_NAMES[kernel.phase]}
    if kernel.phase in codes.MID_TURN:
        keys["placed"] = codes.square_name(kernel.placed)
        keys["filled"] = [codes.square_name(s) for s in kernel.filled[: kernel.filled_count]]
    if kernel.phase in (codes.WORKING, codes.TAKING):
        keys["owner"] = kernel.actor
        keys["pending"] = [_edge_name(edge) for edge in kernel.pending_edges()]
    if isinstance(kernel, ModuleKernel) and kernel.gems.loading:
        keys["loading"] = tile_name(kernel.gems.loading)
    if isinstance(kernel, ModuleKernel) and kernel.phase == codes.WORKING and kernel.harvested:
        keys["harvested"] = kernel.harvested
    return keys


def read(kernel: CacaoKernel, position: Field) -> None:
    """Sets the phase of a kernel whose tiles and seats are in place."""
    field = position.get("phase", "place")
    added = (name for module in kernel.box.modules for name in _MODULE_PHASES.get(module, ()))
    phase = codes.PHASE_NAMES.index(field.choice((*codes.PHASE_NAMES[: codes.FINISHED], *added)))
    has_played = phase in (*codes.MID_TURN, codes.DRAWING)
    if has_played and kernel.hand_size[kernel.turn] == tiles.HAND_SIZE:
        raise field.refuse("cacao.phase_with_full_hand")
    if phase in codes.MID_TURN:
        _read_placed(kernel, position)
    if isinstance(kernel, ModuleKernel):
        _check_loading(kernel, position, phase)
    kernel.resume(codes.DEALING if phase == codes.DEALING_HUTS else phase)
    if phase in (codes.WORKING, codes.TAKING):
        _read_pending(kernel, position)
    if phase in (codes.DEALING_HUTS, codes.DEALING, codes.DRAWING):
        seat = kernel.due_to_draw()
        if seat is None or not kernel.deck_size[seat]:
            raise field.refuse("cacao.phase_with_no_draw")
    if isinstance(kernel, ModuleKernel) and phase == codes.DEALING_HUTS:
        _resume_huts(kernel, field)


def _check_loading(kernel: ModuleKernel, position: Field, phase: int) -> None:
    if not kernel.gems.loading:
        return
    if phase == codes.FILLING:
        has_room = not kernel.display_size and bool(kernel.board.open_squares(kernel.placed))
    else:
        places = tiles.DISPLAY_SIZE + kernel.map.capacity
        has_room = phase == codes.REFILLING and kernel.display_size + kernel.map.size < places
    if kernel.gems.loading < tiles.GEMMINE or not has_room:
        raise position["loading"].refuse("cacao.not_loading")


def _resume_huts(kernel: ModuleKernel, phase: Field) -> None:
    shown = listed(HUT_NAMES, kernel.huts.supply)
    is_start = len(shown) < len(FACES) and can_show(shown, FACES[: len(shown)])
    if any(kernel.huts.owned) or not is_start:
        raise phase.refuse("cacao.huts_not_first")
    kernel.huts.dealt, kernel.phase = len(shown), codes.DEALING_HUTS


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
        if _can_wait(kernel, codes.unpack_edge(edge)[3])
    }
    pending = []
    for name in position["pending"].items(1, 13):
        if name.text() not in active:
            raise name.refuse("cacao.pending_not_active")
        pending.append(active.pop(name.value))
    if isinstance(kernel, ModuleKernel):
        kernel.harvested = position.get("harvested", 0).integer(0, tiles.STORE_SIZE)
    kernel.ask(owner, pending)
    if isinstance(kernel, ModuleKernel) and kernel.phase == codes.TAKING:
        for square, side, _, _ in map(codes.unpack_edge, pending):
            if not kernel.has_choice_at(square + codes.STEP[side]):
                raise position["pending"].refuse("cacao.no_gems_to_choose")


def _can_wait(kernel: CacaoKernel, tile: int) -> bool:
    """Returns whether an edge that faces this tile can be unworked while its owner chooses."""
    if kernel.phase == codes.TAKING:
        return tile == tiles.GEMMINE
    return kernel.manual or bool(kernel.box.modules) or tile <= tiles.LAST_MARKET


def _edge_name(edge: int) -> str:
    square, side, _, _ = codes.unpack_edge(edge)
    return f"{codes.square_name(square)} {codes.SIDES[side]}"
