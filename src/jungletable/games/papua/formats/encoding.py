"""Papua's encoding for learning: a column for each space, an action for each run of spaces."""

import cython

from jungletable.core.encoder import Encoder
from jungletable.core.kernel import Kernel
from jungletable.games.papua.rules.codes import ISLANDERS, PASS, ROLL
from jungletable.games.papua.rules.kernel import PapuaKernel

if not cython.compiled:
    from jungletable.games.papua.rules.bits import FIRST_SHIFT, LAST_MASK, SINGLE, lowest

SQUARE, CANNIBAL, GOD, DIE, TURN, FIRST_SEAT = range(6)  # the planes


class PapuaEncoder(Encoder):
    def __init__(self, setup: PapuaKernel) -> None:
        if not cython.compiled:
            self.ground = [0] * 384
        canoe = setup.track.canoe
        self.longest = ISLANDERS * setup.players
        planes, actions = FIRST_SEAT + setup.players, canoe * self.longest + 1
        Encoder.__init__(self, setup, planes, canoe + 1, actions)
        self.outcomes = 6
        for plane, kind in enumerate("scg"):
            for space, letter in enumerate(f" {setup.track.letters} "):
                self.ground[plane * self.columns + space] = letter == kind

    def fill(self, kernel: Kernel, seat: int, out: bytearray, at: int) -> None:
        self.fill_planes(cython.cast(PapuaKernel, kernel), seat, out, at)

    def fill_planes(self, kernel: PapuaKernel, seat: int, out: bytearray, at: int) -> None:
        columns, players = self.columns, kernel.players
        for index in range(DIE * columns):
            out[at + index] = self.ground[index]
        out[at + DIE * columns + kernel.die] = 1
        for place in range(players):
            owner = seat + place - (players if seat + place >= players else 0)
            row, rest, potted = at + (FIRST_SEAT + place) * columns, kernel.held[owner], ISLANDERS
            while rest:
                out[row + lowest(rest)] = 1
                rest &= rest - 1
                potted -= 1
            out[row] = potted
            out[at + TURN * columns + place] = owner == kernel.turn

    def action_of(self, kernel: Kernel, move: int) -> int:
        if move >= ROLL:
            return move - ROLL - 1
        if move == PASS:
            return self.actions - 1
        return (move >> FIRST_SHIFT) * self.longest + (move & LAST_MASK) - (move >> FIRST_SHIFT)

    def move_of(self, kernel: Kernel, action: int) -> int:
        if action == self.actions - 1:
            return PASS
        return action // self.longest * SINGLE + action % self.longest
