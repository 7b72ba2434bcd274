"""Explains why a move is illegal. Only the kernel decides whether it is."""

from jungletable.core.errors import IllegalMove
from jungletable.core.move import CHANCE
from jungletable.games.cacao.formats.notation import VERBS, write_move
from jungletable.games.cacao.rules import codes, tiles
from jungletable.games.cacao.rules.kernel import CacaoKernel


def why_not(kernel: CacaoKernel, code: int) -> IllegalMove:
    verb, what, square = codes.unpack(code)
    due = _due(kernel)
    if due == codes.KEEP != verb:
        lines = " / ".join(map(write_move, kernel.moves()))
        return IllegalMove("cacao.keep_first", player=kernel.actor + 1, lines=lines)
    if due != (codes.PLACE if verb == codes.OVERBUILD else verb):
        return IllegalMove("cacao.not_now", due=VERBS[due])
    match verb:
        case codes.DRAW:
            return IllegalMove("cacao.not_in_deck", shape=tiles.SHAPE_NAMES[what])
        case codes.REVEAL:
            return IllegalMove("cacao.not_in_pile", tile=tiles.JUNGLE_NAMES[what])
        case codes.FILL:
            return _fill(kernel, what, square)
        case codes.KEEP:
            choices = ", ".join(str(codes.unpack(move)[1]) for move in kernel.moves())
            return IllegalMove("cacao.cannot_keep", kept=what, choices=choices)
        case codes.USE:
            return _use(kernel, *codes.unpack_edge(code)[:3])
    shape = tiles.SHAPE_OF_WAY[what]
    if not kernel.hand[kernel.turn * 4 + shape]:
        return IllegalMove("cacao.not_in_hand", edges=tiles.WAY_NAMES[what])
    return _place(kernel, square) if verb == codes.PLACE else _overbuild(kernel, square)


def _due(kernel: CacaoKernel) -> int:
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
    if left := kernel.pile_size + kernel.display_size:
        return _at("cacao.jungle_left", square, left=left)
    if not kernel.sun[kernel.turn]:
        return _at("cacao.no_sun", square)
    if codes.is_jungle(square) or not board.tile_at(square):
        return _at("cacao.nothing_to_cover", square)
    if board.owner_at(square) != kernel.turn:
        return _at("cacao.not_own_tile", square)
    return _at("cacao.overbuilt_already", square)


def _fill(kernel: CacaoKernel, tile: int, square: int) -> IllegalMove:
    if tile not in kernel.display[: kernel.display_size]:
        return IllegalMove("cacao.not_in_display", tile=tiles.JUNGLE_NAMES[tile])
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
