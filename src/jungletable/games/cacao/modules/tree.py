"""The module `tree`: a gold for each worker, and three for an edge with none."""

import cython

from jungletable.games.cacao.rules import codes, tiles
from jungletable.games.cacao.rules.tiles import TREE
from jungletable.games.cacao.rules.villages import Villages

if not cython.compiled:
    from jungletable.games.cacao.rules import bits

STEP = codes.STEP
WORKERS = tiles.WORKERS
EMPTY_EDGE_GOLD = 3


def tree_gold(workers: int, used: int) -> int:
    """Returns the gold for using some of an edge's workers. An empty edge is used once."""
    return used if workers else used * EMPTY_EDGE_GOLD


def add_empty_edges(table: Villages, seat: int) -> None:
    """Adds to the seat's active edges those that have no workers and face a tree."""
    for towards in range(4):
        tree = table.placed + STEP[towards]
        if table.board.cells[tree] != TREE:
            continue
        is_new = False
        for index in range(table.filled_count):
            is_new |= table.filled[index] == tree
        for side in range(4):
            square = tree - STEP[side]
            cell = table.board.cells[square]
            way, owner = cell & bits.CELL_MASK, bits.owner_of(cell)
            is_active = is_new or square == table.placed
            if is_active and way and owner == seat and WORKERS[way * 4 + side] == 0:
                edge = (TREE << bits.TILE_SHIFT) | (side << bits.SIDE_SHIFT) | square
                table.edges[table.edge_count] = edge
                table.edge_count += 1
