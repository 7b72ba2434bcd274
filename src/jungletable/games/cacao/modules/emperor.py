"""The module `emperor`: he pays the player on whose tile he stands, and whoever draws him there."""

import cython

from jungletable.games.cacao.rules.codes import EMPEROR, FAVOUR
from jungletable.games.cacao.rules.villages import Villages

if not cython.compiled:
    from jungletable.games.cacao.rules import bits


class Emperor:
    def __init__(self) -> None:
        self.square = 0  # 0 if he is not in play

    def host(self, table: Villages) -> int:
        """Returns the seat on whose tile he stands, or -1."""
        cell = table.board.cells[self.square]
        is_worker_square = (self.square ^ (self.square >> bits.Y_SHIFT)) & 1
        if is_worker_square and cell & bits.CELL_MASK:
            return bits.owner_of(cell)
        return -1

    def is_in_line(self, square: int) -> bool:
        differs = square ^ self.square
        return self.square != 0 and ((differs & bits.X_MASK) == 0 or (differs >> bits.Y_SHIFT) == 0)

    def pay(self, table: Villages, square: int) -> None:
        """Pays the seat that begins its turn by playing a tile on this square."""
        if self.host(table) == table.turn:
            table.gold[table.turn] += 1
            if table.journal is not None:
                table.note(FAVOUR, table.turn, self.square, 0, 1, 0)
        if self.is_in_line(square):
            self.square = square
            table.gold[table.turn] += 1
            if table.journal is not None:
                table.note(EMPEROR, table.turn, square, 0, 1, 0)
