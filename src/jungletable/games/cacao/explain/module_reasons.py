"""Explains why a move of the kind that is due breaks a module's rule."""

from jungletable.core.errors import IllegalMove
from jungletable.games.cacao.formats.notation import sold_by, tile_name, use_of
from jungletable.games.cacao.modules.gems import COLOURS, letters_of
from jungletable.games.cacao.modules.hut_tiles import FACES, HUTS
from jungletable.games.cacao.modules.kernel import ModuleKernel
from jungletable.games.cacao.rules import codes, tiles

_FORM_AT = {tiles.CHOCMARKET: "cacao.use_at_chocmarket", tiles.GEMMINE: "cacao.use_at_gemmine"}


def why_not(kernel: ModuleKernel, code: int) -> IllegalMove | None:
    """Returns None if the reason is one that the base game has too."""
    verb, what, square = codes.unpack(code)
    match verb:
        case codes.HUT:
            front, back = FACES[kernel.huts.dealt]
            return IllegalMove("cacao.not_a_face", front=front, back=back)
        case codes.GEM:
            return IllegalMove("cacao.not_in_cart", colour=COLOURS[what])
        case codes.BUILD:
            return _build(kernel, what)
        case codes.TAKE:
            return _take(kernel, square, letters_of(what))
        case codes.FILL:
            return _other_mine(what, kernel.display[: kernel.display_size])
        case codes.MAP:
            return _map(kernel, what)
        case codes.USE | codes.USE_BARS | codes.USE_GEMS:
            return _use(kernel, code)
    return None


def _build(kernel: ModuleKernel, hut: int) -> IllegalMove:
    name, cost, _ = HUTS[hut]
    if hut in kernel.huts.of_seat(kernel.turn):
        return IllegalMove("cacao.hut_owned", hut=name)
    if not kernel.huts.supply[hut]:
        return IllegalMove("cacao.hut_not_in_supply", hut=name)
    return IllegalMove("cacao.hut_too_dear", hut=name, cost=cost, gold=kernel.gold[kernel.turn])


def _map(kernel: ModuleKernel, tile: int) -> IllegalMove | None:
    queue = kernel.map.tiles[: kernel.map.size]
    if not kernel.map.tokens[kernel.turn]:
        return IllegalMove("cacao.no_map_token")
    if tile in queue:
        return None
    name = tiles.JUNGLE_NAMES[min(tile, tiles.GEMMINE)]
    return _other_mine(tile, queue) or IllegalMove("cacao.not_on_map", tile=name)


def _other_mine(tile: int, offered: list[int]) -> IllegalMove | None:
    mines = [tile_name(other) for other in offered if other >= tiles.GEMMINE]
    if tile >= tiles.GEMMINE and tile not in offered and mines:
        return IllegalMove("cacao.name_the_gems", names=" / ".join(mines))
    return None


def _take(kernel: ModuleKernel, mine: int, gems: str) -> IllegalMove:
    edges = map(codes.unpack_edge, kernel.pending_edges())
    workers = sum(count for square, side, count, _ in edges if square + codes.STEP[side] == mine)
    if not workers:
        return IllegalMove("cacao.no_gems_due", square=codes.square_name(mine))
    if len(gems) != workers:
        return IllegalMove("cacao.gem_count", workers=workers)
    return _missing_gem(kernel, mine, gems)


def _missing_gem(kernel: ModuleKernel, mine: int, gems: str) -> IllegalMove:
    held = letters_of(kernel.gems.mines()[mine])
    colour = next(colour for colour in gems if gems.count(colour) > held.count(colour))
    return IllegalMove("cacao.gem_not_there", colour=colour, count=held.count(colour))


def _use(kernel: ModuleKernel, code: int) -> IllegalMove | None:
    verb, use, (square, side, _, _) = codes.unpack(code)[0], use_of(code), codes.unpack_edge(code)
    pending = {edge[:2]: edge[2:] for edge in map(codes.unpack_edge, kernel.pending_edges())}
    if (square, side) not in pending:
        return None
    (workers, tile), seat = pending[square, side], kernel.actor
    form = {tiles.CHOCMARKET: codes.USE_BARS, tiles.GEMMINE: codes.USE_GEMS}.get(tile, codes.USE)
    if verb != form:
        return IllegalMove(_FORM_AT.get(tile, "cacao.use_one_number"))
    if not workers:
        return IllegalMove("cacao.empty_edge_once")
    acting = len(letters_of(use)) if tile == tiles.GEMMINE else sum(sold_by(use))
    if acting > workers:
        return IllegalMove(
            "cacao.too_few_workers", square=codes.square_name(square), workers=workers
        )
    if tile == tiles.GEMMINE:
        return _missing_gem(kernel, square + codes.STEP[side], letters_of(use))
    if tile == tiles.WATERING:
        return IllegalMove("cacao.too_little_water", steps=kernel.water[seat])
    if tile == tiles.KITCHEN:
        return IllegalMove("cacao.too_little_to_cook", cacao=kernel.cacao[seat])
    if sold_by(use)[1] > kernel.bars[seat]:
        return IllegalMove("cacao.too_few_bars", bars=kernel.bars[seat])
    return IllegalMove(
        "cacao.too_little_cacao", square=codes.square_name(square), cacao=kernel.cacao[seat]
    )
