"""Cacao for the search, with any modules. Rewards are in points."""

import cython

from jungletable.bots.cacao.square_inputs import SquareInputs
from jungletable.bots.expectimax.model import Model
from jungletable.bots.nn.inputs import Inputs
from jungletable.bots.nn.network_file import Weights
from jungletable.bots.policy import Policy
from jungletable.core.kernel import Kernel
from jungletable.core.move import CHANCE, OVER
from jungletable.core.rng import Rng
from jungletable.games.cacao.modules.kernel import ModuleKernel
from jungletable.games.cacao.rules import tiles
from jungletable.games.cacao.rules.codes import DEALING_HUTS, DRAW, PLACING, REFILLING
from jungletable.games.cacao.rules.kernel import CacaoKernel

if not cython.compiled:
    from jungletable.bots.expectimax.hands import with_draws, with_tiles
    from jungletable.bots.nn.network import exp
    from jungletable.games.cacao.rules import bits

WIN_REWARD = 10.0  # points; the lead counts too, so that a won or lost game is still played well
# A seat's outputs: its points still to come; the logarithm of a factor on LOGIT_PER_POINT; a term
# of its logit; and for its placements, the heuristic's weight and a term for each shape.
OUTPUTS = 0, 1, 2, 3, 4
POINTS, SHARPNESS, LOGIT, HEURISTIC, SHAPES = OUTPUTS
SCALES = 10.0, 0.2
POINT_SCALE, LOGIT_PER_POINT = SCALES
SQUARES_AT_ONCE = 80  # with 27 ways each, as many as the heuristic can rate
SHAPE_OF_WAY = tiles.SHAPE_OF_WAY
WORKERS = tiles.WORKERS


class CacaoModel(Model):
    def __init__(self, setup: CacaoKernel, weights: Weights, heuristic: Policy) -> None:
        Model.__init__(self, weights, WIN_REWARD, 1.0)
        self.lister, self.heuristic, self.rng = SquareInputs(setup), heuristic, Rng(0)

    def play(self, kernel: Kernel, move: int) -> None:
        if cython.cast(CacaoKernel, kernel).phase == PLACING:
            self.show_tile(cython.cast(CacaoKernel, kernel), move)
        kernel.apply(move)
        kernel.simplify()
        self.skip_chance(kernel)

    def show_tile(self, kernel: CacaoKernel, move: int) -> None:
        """If no tile of this shape is known to be in the hand, a hidden one turns out to be it."""
        slot = kernel.turn * bits.SHAPES + SHAPE_OF_WAY[bits.what_of(move)]
        kernel.hand[slot] = max(kernel.hand[slot], 1)

    def skip_chance(self, kernel: Kernel) -> None:
        """A drawn tile stays hidden. Huts and gems fall in one fixed way, as they have too many."""
        self.rng.state = cython.cast(CacaoKernel, kernel).pile_size
        while kernel.actor == CHANCE:
            if kernel.deals_secret():
                self.draw_unseen(cython.cast(CacaoKernel, kernel))
            elif cython.cast(CacaoKernel, kernel).phase == DEALING_HUTS or self.is_loading(kernel):
                kernel.apply(kernel.random_move(self.rng))
            else:
                return

    def is_loading(self, kernel: Kernel) -> bool:
        return self.lister.has_modules and cython.cast(ModuleKernel, kernel).gems.loading != 0

    def draw_unseen(self, kernel: CacaoKernel) -> None:
        slot = kernel.drawer() * bits.SHAPES
        kernel.apply(DRAW << bits.VERB_SHIFT)
        kernel.hand[slot] -= 1

    def estimate(self, kernel: Kernel) -> bool:
        phase = cython.cast(CacaoKernel, kernel).phase
        if kernel.actor == OVER:
            self.split_win(kernel)
            for seat in range(kernel.players):
                self.values[4 + seat] = kernel.score(seat)
        elif phase in (PLACING, REFILLING):
            self.ask_network(cython.cast(CacaoKernel, kernel))
        else:
            return False
        return True

    def ask_network(self, kernel: CacaoKernel) -> None:
        self.lister.list_inputs(kernel)
        self.network.run(self.lister.inputs, kernel.players)
        sharpness = 0.0
        for seat in range(kernel.players):
            sharpness += self.network.read(seat, SHARPNESS) / kernel.players
        sharpness = LOGIT_PER_POINT * exp(sharpness)
        for seat in range(kernel.players):
            score = kernel.score(seat) + POINT_SCALE * self.network.read(seat, POINTS)
            self.values[4 + seat] = score
            self.values[seat] = sharpness * score + self.network.read(seat, LOGIT)
        self.softmax(kernel.players)

    def count_hidden(self, kernel: CacaoKernel) -> int:
        hidden = kernel.hand_size[kernel.turn]
        for slot in range(kernel.turn * bits.SHAPES, (kernel.turn + 1) * bits.SHAPES):
            hidden -= kernel.hand[slot]
        return hidden

    def hidden_hand(self, kernel: Kernel) -> int:
        return self.describe_hand(cython.cast(CacaoKernel, kernel))

    def describe_hand(self, kernel: CacaoKernel) -> int:
        if kernel.phase != PLACING or not self.count_hidden(kernel):
            return 0
        hand = with_draws(0, self.count_hidden(kernel))
        for shape in range(bits.SHAPES):
            slot = kernel.turn * bits.SHAPES + shape
            known = kernel.hand[slot]
            hand = with_tiles(hand, shape, known, kernel.unplayed[slot] - known)
        return hand

    def starts_turn(self, kernel: Kernel) -> bool:
        return kernel.actor >= 0 and cython.cast(CacaoKernel, kernel).phase == PLACING

    def list_choices(self, kernel: Kernel) -> int:
        if self.starts_turn(kernel):
            return self.list_placements(cython.cast(CacaoKernel, kernel))
        count = kernel.list_moves(self.heuristic.moves)
        self.heuristic.ratings[0] = 0.0
        if count > 1:
            self.heuristic.rate(kernel, count)
        for index in range(count):
            self.moves[index], self.shapes[index] = self.heuristic.moves[index], 0
            self.priors[index] = self.heuristic.ratings[index]
        return count

    def list_placements(self, kernel: CacaoKernel) -> int:
        """Lists those of every hand that the mover might hold, with their ratings corrected."""
        if not cython.compiled:
            ways = [0] * bits.WAYS
        seat, is_hidden, way_count = kernel.turn, self.count_hidden(kernel) > 0, 0
        for way in range(1, bits.WAYS):
            slot = seat * bits.SHAPES + SHAPE_OF_WAY[way]
            if kernel.unplayed[slot] if is_hidden else kernel.hand[slot]:
                ways[way_count] = way
                way_count += 1
        self.ask_network(kernel)
        first = self.lister.inputs.item_ends[seat]
        squares = (self.lister.inputs.item_ends[seat + 1] - first) // 12
        if self.lister.jungle_left:
            squares = kernel.board.free_count
        trust, count, start = 1 + self.network.read(seat, HEURISTIC), 0, 0
        while start < squares:
            stop, size = min(start + SQUARES_AT_ONCE, squares), 0
            for index in range(start, stop):
                for choice in range(way_count):
                    move = kernel.placement(index) | (ways[choice] << bits.WHAT_SHIFT)
                    self.heuristic.moves[size] = move
                    size += 1
            self.heuristic.rate(kernel, size)
            size = 0
            for index in range(start, stop):
                self.network.rate_sides(self.lister.inputs, seat, first + 12 * index)
                for choice in range(way_count):
                    shape = SHAPE_OF_WAY[ways[choice]]
                    prior = trust * self.heuristic.ratings[size]
                    prior += self.network.read(seat, SHAPES + shape)
                    for side in range(4):
                        prior += self.network.side_rating(side, WORKERS[ways[choice] * 4 + side])
                    self.moves[count], self.shapes[count] = self.heuristic.moves[size], shape
                    self.priors[count] = prior
                    count += 1
                    size += 1
            start = stop
        return count

    # Callable from Python.

    def inputs_of(self, kernel: Kernel) -> Inputs:
        self.lister.list_inputs(cython.cast(CacaoKernel, kernel))
        return self.lister.inputs

    def describe(self, kernel: CacaoKernel, moves: list[int]) -> list[tuple[int, int, float]]:
        """Returns each placement's item, way and heuristic rating, for training the policy."""
        described = []
        for move in moves:
            index = 0
            while (kernel.placement(index) ^ move) & bits.SQUARE_MASK:
                index += 1
            self.heuristic.moves[0] = move
            self.heuristic.rate(kernel, 1)
            way = bits.what_of(move)
            described.append((index, way, self.heuristic.ratings[0]))
        return described
