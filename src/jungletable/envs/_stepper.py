"""Steps many games in compiled code.

The games are kept in a binary tree, because a Python list cannot be read without the GIL.
"""

from array import array

import cython

from jungletable.core.chance_streams import ChanceStreams
from jungletable.core.encoder import Encoder
from jungletable.core.kernel import Kernel
from jungletable.core.move import CHANCE, OVER
from jungletable.envs._limits import CUT_SHORT, MAX_STEPS


class Slot:
    def __init__(self, start: Kernel, first: int, stop: int) -> None:
        self.index = (first + stop) // 2
        self.kernel = start.blank()
        self.streams = ChanceStreams(0)
        self.episode, self.steps, self.move = 0, 0, 0
        self.left = Slot(start, first, self.index) if first < self.index else None
        self.right = Slot(start, self.index + 1, stop) if self.index + 1 < stop else None


class Stepper:
    def __init__(self, start: Kernel, encoder: Encoder, size: int) -> None:
        self.start, self.encoder, self.seed = start, encoder, 0
        self.root = Slot(start, 0, size)
        self.action_array = array("i", bytes(4 * size))
        self.actions = self.action_array
        lengths = (encoder.planes * encoder.columns, encoder.actions, 1, 1)
        self.buffers = [bytearray(size * length) for length in lengths]
        observations, masks, seats, winners = self.buffers
        self.observations, self.masks = observations, masks
        self.seats, self.winners = seats, winners

    def reset(self, seed: int) -> None:
        self.seed = seed
        with cython.nogil:
            self.reset_from(self.root)

    def step(self) -> int:
        """Plays `action_array` and returns -1, or returns the index of an illegal action."""
        with cython.nogil:
            refused = self.check_from(self.root)
            if refused < 0:
                self.step_from(self.root)
        return refused

    def reset_from(self, slot: Slot | None) -> None:
        if slot is None:
            return
        slot.episode = 0
        self.winners[slot.index] = 0
        self.begin(slot)
        self.show(slot)
        self.reset_from(slot.left)
        self.reset_from(slot.right)

    def check_from(self, slot: Slot | None) -> int:
        if slot is None:
            return -1
        refused = self.check_from(slot.left)
        if refused >= 0:
            return refused
        slot.move = self.encoder.legal_move(slot.kernel, self.actions[slot.index])
        return slot.index if slot.move < 0 else self.check_from(slot.right)

    def step_from(self, slot: Slot | None) -> None:
        if slot is None:
            return
        self.step_from(slot.left)
        slot.kernel.apply(slot.move)
        slot.steps += 1
        self.play_chance(slot)
        winners = slot.kernel.winner_bits() if slot.kernel.actor == OVER else 0
        self.winners[slot.index] = CUT_SHORT if slot.steps == MAX_STEPS and not winners else winners
        if self.winners[slot.index]:
            slot.episode += 1
            self.begin(slot)
        self.show(slot)
        self.step_from(slot.right)

    def begin(self, slot: Slot) -> None:
        slot.steps = 0
        slot.streams.restart(self.seed + slot.index, slot.episode)
        slot.kernel.copy_from(self.start)
        self.play_chance(slot)

    def play_chance(self, slot: Slot) -> None:
        while slot.kernel.actor == CHANCE:
            slot.kernel.apply(slot.streams.outcome(slot.kernel))
        slot.kernel.tidy()

    def show(self, slot: Slot) -> None:
        size = self.encoder.planes * self.encoder.columns
        self.seats[slot.index] = slot.kernel.actor
        self.encoder.observe(slot.kernel, slot.kernel.actor, self.observations, slot.index * size)
        self.encoder.mark(slot.kernel, self.masks, slot.index * self.encoder.actions)
