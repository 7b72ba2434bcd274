"""The part of the heuristic for modules that finds what each side of a square offers."""

import cython

from jungletable.bots.cacao.modules import heuristic_weights
from jungletable.bots.cacao.modules.gain_values import GainValues
from jungletable.bots.cacao.modules.heuristic_weights import LAYOUT
from jungletable.bots.weight_groups import offsets
from jungletable.games.cacao.modules.hut_tiles import HERMIT, MONK
from jungletable.games.cacao.modules.kernel import ModuleKernel
from jungletable.games.cacao.rules import codes, tiles
from jungletable.games.cacao.rules.tiles import GEMMINE, MINE1, MINE2, TEMPLE, TREE

if not cython.compiled:
    from jungletable.games.cacao.modules.tree import tree_gold
    from jungletable.games.cacao.rules import bits
    from jungletable.games.cacao.rules.temples import temple_prize

EMPTY, RIVAL, DENIAL, BLOCKING = offsets(LAYOUT, "empty", "rival", "denial", "blocking")
LAYING, TEMPLE_LEAD, EACH_FILL, IDLE = offsets(LAYOUT, "laying", "temple", "filling", "hermit")
GAINS = heuristic_weights.GAINS
STEP = codes.STEP
WORKERS = tiles.WORKERS
YIELD = tiles.YIELD


class SquareValues(GainValues):
    def __init__(self, weights: list[float]) -> None:
        GainValues.__init__(self, weights)
        if not cython.compiled:
            self.choices = [0] * 4  # the display's tiles, then those of the map that can be had
            # A slot is side * 4 + choice. The index of `extra` is slot * 5 + the side's workers.
            self.each_worker, self.older = [0] * 16, [0] * 16  # packed gains
            self.extra = [0.0] * 80  # points
        self.choice_count = 0

    def list_choices(self, kernel: ModuleKernel) -> None:
        self.choice_count = kernel.display_size + kernel.map.offered(kernel.turn)
        for choice in range(self.choice_count):
            if choice < kernel.display_size:
                self.choices[choice] = kernel.display[choice]
            else:
                self.choices[choice] = kernel.map.tiles[choice - kernel.display_size]

    def scan_sides(self, kernel: ModuleKernel, square: int, opened: int) -> float:
        """Records what each side of a square offers, and returns the value of blocking it."""
        worth = 0.0
        denied = 0
        for side in range(4):
            jungle = square + STEP[side]
            tile = kernel.board.cells[jungle]
            if (opened >> side) & 1:
                for choice in range(self.choice_count):
                    self.scan_fill(kernel, side, choice, jungle)
            elif tile:
                face_up = tile + kernel.gems.on_mine(jungle) if tile == GEMMINE else tile
                self.scan_tile(kernel, side * 4, face_up, 0, 0.0)
                if tile == TEMPLE:
                    self.scan_temple(kernel, side * 4, jungle, True)
                worth += self.weights[BLOCKING + tile - 1]
                denied += GAINS[tile]
            else:
                self.scan_empty(kernel, side * 4, jungle)
        if kernel.board.cells[square] & bits.CELL_MASK or not self.left[kernel.turn]:
            return 0.0
        following = kernel.next_seat(kernel.turn)
        return worth + self.weights[DENIAL] * self.gains_worth(kernel, following, denied)

    def scan_tile(
        self, kernel: ModuleKernel, slot: int, tile: int, older: int, base: float
    ) -> None:
        """Records what a face-up tile gives, if `older` of the seat's workers face it too."""
        gains = GAINS[min(tile, GEMMINE)]
        self.each_worker[slot], self.older[slot] = gains, gains * older
        for workers in range(5):
            self.extra[slot * 5 + workers] = base
        if not gains:
            for workers in range(5):
                acting = workers + older if tile != TREE else workers
                self.extra[slot * 5 + workers] += self.own_worth(kernel, kernel.turn, tile, acting)

    def own_worth(self, kernel: ModuleKernel, seat: int, tile: int, workers: int) -> float:
        """Returns the value of an edge at a face-up tile, for that edge alone."""
        if tile >= GEMMINE:
            return self.handful_worth(kernel, seat, tile - GEMMINE, workers) if workers else 0.0
        if tile == TREE:
            return tree_gold(workers, max(workers, 1))
        if tile in (MINE1, MINE2):
            return workers * YIELD[tile]
        return self.gains_worth(kernel, seat, GAINS[tile] * workers)

    def scan_empty(self, kernel: ModuleKernel, slot: int, jungle: int) -> None:
        self.each_worker[slot], self.older[slot] = 0, 0
        likely = min(kernel.jungle_left(), 6) / 6.0
        likely *= 1.0 + self.weights[EMPTY + 5] * (kernel.board.count_free(jungle) - 1)
        idle = 1.0 - likely * self.weights[IDLE] if kernel.huts.owns(kernel.turn, HERMIT) else 0.0
        self.extra[slot * 5] = (
            likely * self.weights[EMPTY] * kernel.pile[TREE] / (kernel.pile_size + 1)
        )
        for workers in range(1, 5):
            self.extra[slot * 5 + workers] = likely * self.weights[EMPTY + workers] + idle * workers

    def scan_fill(self, kernel: ModuleKernel, side: int, choice: int, jungle: int) -> None:
        tile, seat = self.choices[choice], kernel.turn
        worth = self.weights[EACH_FILL + (0 if kernel.pile_size else 1)]
        if choice >= kernel.display_size:
            worth -= self.token_worth(kernel, seat)
        older = 0
        for around in range(4):
            if around == (side ^ 2):
                continue
            cell = kernel.board.cells[jungle + STEP[around]]
            owner, way = bits.owner_of(cell), cell & bits.CELL_MASK
            workers = WORKERS[way * 4 + (around ^ 2)]
            if way == 0:
                worth += self.weights[LAYING + min(tile, GEMMINE) - 1]
            elif owner != seat:
                weight = self.weights[RIVAL + (0 if owner == kernel.next_seat(seat) else 1)]
                worth -= (
                    weight * self.own_worth(kernel, owner, tile, workers) / (kernel.players - 1)
                )
            elif tile == TREE:
                worth += self.own_worth(kernel, seat, tile, workers)
            else:
                older += workers
        self.scan_tile(kernel, side * 4 + choice, tile, older, worth)
        if tile == TEMPLE:
            self.scan_temple(kernel, side * 4 + choice, jungle, False)

    def scan_temple(self, kernel: ModuleKernel, slot: int, temple: int, laid: bool) -> None:
        if not cython.compiled:
            facing = [0] * 4
        side, seat = slot >> 2, kernel.turn
        kernel.board.count_facing(temple, facing)
        before = temple_lead(kernel, facing) if laid else 0.0
        covered = kernel.board.cells[temple - STEP[side]] & bits.CELL_MASK
        facing[seat] -= WORKERS[covered * 4 + side]
        room = 0
        for around in range(4):
            way = kernel.board.cells[temple + STEP[around]] & bits.CELL_MASK
            if around != (side ^ 2) and way == 0:
                room += 1
        room = min(room, self.left[seat], 2)
        for workers in range(5):
            gain = self.weights[TEMPLE_LEAD + room] * (temple_lead(kernel, facing) - before)
            if self.left[seat]:
                gain += self.weights[TEMPLE_LEAD + 3 + room] * workers
            self.extra[slot * 5 + workers] += gain
            facing[seat] += 1


def temple_lead(kernel: ModuleKernel, facing: list[int]) -> float:
    lead = 1.0 if facing[kernel.turn] and kernel.huts.owns(kernel.turn, MONK) else 0.0
    for seat in range(kernel.players):
        prize = temple_prize(facing, seat) * 1.0
        lead += prize if seat == kernel.turn else -prize / (kernel.players - 1)
    return lead
