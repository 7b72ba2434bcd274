"""Explains why a move is illegal. Only the kernel decides whether it is."""

from jungletable.core.errors import IllegalMove
from jungletable.core.move import CHANCE
from jungletable.games.cacao.explain import module_reasons
from jungletable.games.cacao.explain.events import has_shaman
from jungletable.games.cacao.formats.notation import VERBS, write_move
from jungletable.games.cacao.modules.kernel import ModuleKernel
from jungletable.games.cacao.rules import bits, codes, tiles
from jungletable.games.cacao.rules.kernel import CacaoKernel

_STEP_OF_VERB = {
    codes.OVERBUILD: codes.PLACE,
    codes.MAP: codes.FILL,
    codes.USE_BARS: codes.USE,
    codes.USE_GEMS: codes.USE,
}
_MODULE_OF_VERB = {
    codes.HUT: "huts",
    codes.BUILD: "huts",
    codes.MAP: "map",
    codes.GEM: "gems",
    codes.TAKE: "gems",
    codes.USE_GEMS: "gems",
    codes.USE_BARS: "chocolate",
}
_DUE_IN_PHASE = {
    codes.DEALING_HUTS: codes.HUT,
    codes.TAKING: codes.TAKE,
    codes.BUILDING: codes.BUILD,
}


def why_not(kernel: CacaoKernel, code: int) -> IllegalMove:
    verb, what, square = codes.unpack(code)
    if square and max(map(abs, codes.point_of(square))) > kernel.box.reach:
        return _at("cacao.far_away", square)
    if (module := _MODULE_OF_VERB.get(verb)) and module not in kernel.box.modules:
        return IllegalMove("cacao.module_is_off", module=module)
    if not kernel.box.modules and (reason := _not_in_base_game(code)):
        return reason
    due = _due(kernel)
    if due == codes.KEEP != verb:
        lines = " / ".join(map(write_move, kernel.moves()))
        return IllegalMove("cacao.keep_first", player=kernel.actor + 1, lines=lines)
    if due != _STEP_OF_VERB.get(verb, verb):
        return IllegalMove("cacao.not_now", due=VERBS[due])
    if isinstance(kernel, ModuleKernel) and (reason := module_reasons.why_not(kernel, code)):
        return reason
    match verb:
        case codes.DRAW:
            return IllegalMove("cacao.not_in_deck", shape=tiles.SHAPE_NAMES[what])
        case codes.REVEAL:
            return IllegalMove("cacao.not_in_pile", tile=tiles.JUNGLE_NAMES[what])
        case codes.FILL if what not in kernel.display[: kernel.display_size]:
            tile = tiles.JUNGLE_NAMES[min(what, tiles.GEMMINE)]
            return IllegalMove("cacao.not_in_display", tile=tile)
        case codes.FILL | codes.MAP:
            return _fill(kernel, square)
        case codes.KEEP if isinstance(kernel, ModuleKernel) or what > 9:
            lines = " / ".join(map(write_move, kernel.moves()))
            return IllegalMove("cacao.not_a_result", lines=lines)
        case codes.KEEP:
            choices = ", ".join(str(codes.unpack(move)[1]) for move in kernel.moves())
            return IllegalMove("cacao.cannot_keep", kept=what, choices=choices)
        case codes.USE | codes.USE_BARS | codes.USE_GEMS:
            return _use(kernel, *codes.unpack_edge(code)[:3])
    shape = tiles.SHAPE_OF_WAY[what]
    if not kernel.hand_of(kernel.turn)[shape]:
        return IllegalMove("cacao.not_in_hand", edges=tiles.WAY_NAMES[what])
    return _place(kernel, square) if verb == codes.PLACE else _overbuild(kernel, square)


def _not_in_base_game(code: int) -> IllegalMove | None:
    verb, what, _ = codes.unpack(code)
    if verb == codes.DRAW and what >= bits.BASE_SHAPES:
        return IllegalMove("cacao.unknown_shape", got=tiles.SHAPE_NAMES[what])
    if verb in (codes.PLACE, codes.OVERBUILD) and what >= bits.BASE_WAYS:
        return IllegalMove("cacao.unknown_edges", got=tiles.WAY_NAMES[what])
    if verb == codes.USE and codes.unpack_edge(code)[2] > tiles.BASE_CREW:
        return IllegalMove("cacao.no_such_edge", most=tiles.BASE_CREW)
    return None


def _due(kernel: CacaoKernel) -> int:
    if kernel.phase in _DUE_IN_PHASE:
        return _DUE_IN_PHASE[kernel.phase]
    if isinstance(kernel, ModuleKernel) and kernel.gems.loading:
        return codes.GEM
    if kernel.actor == CHANCE:
        return codes.REVEAL if kernel.due_to_draw() is None else codes.DRAW
    if kernel.phase == codes.WORKING:
        return codes.USE if kernel.manual else codes.KEEP
    return codes.FILL if kernel.phase == codes.FILLING else codes.PLACE


def _at(code: str, square: int, **details: object) -> IllegalMove:
    return IllegalMove(code, square=codes.square_name(square), **details)


def _place(kernel: CacaoKernel, square: int) -> IllegalMove:
    if kernel.board.tile_at(square):
        return _at("cacao.square_taken", square)
    if codes.is_jungle(square):
        return _at("cacao.jungle_square", square)
    return _at("cacao.not_beside_jungle", square)


def _overbuild(kernel: CacaoKernel, square: int) -> IllegalMove:
    board = kernel.board
    if left := kernel.tiles_to_lay():
        return _at("cacao.jungle_left", square, left=left)
    if not (kernel.sun[kernel.turn] or has_shaman(kernel)):
        return _at("cacao.no_sun", square)
    if codes.is_jungle(square) or not board.tile_at(square):
        return _at("cacao.nothing_to_cover", square)
    if board.owner_at(square) != kernel.turn:
        return _at("cacao.not_own_tile", square)
    return _at("cacao.overbuilt_already", square)


def _fill(kernel: CacaoKernel, square: int) -> IllegalMove:
    if kernel.board.tile_at(square):
        return _at("cacao.square_taken", square)
    if square - kernel.placed not in codes.STEP:
        return _at("cacao.not_beside_new_tile", square)
    return _at("cacao.not_open", square)


def _use(kernel: CacaoKernel, square: int, side: int, wanted: int) -> IllegalMove:
    for edge in kernel.pending_edges():
        where, facing, workers, _ = codes.unpack_edge(edge)
        if (where, facing) == (square, side):
            if wanted > workers:
                return _at("cacao.too_few_workers", square, workers=workers)
            return _at("cacao.too_little_cacao", square, cacao=kernel.cacao[kernel.actor])
    return _at("cacao.edge_not_active", square, side=codes.SIDES[side])
