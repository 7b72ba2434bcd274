"""The base game's turn: deal, place, fill, work, draw and refill."""

import cython

from jungletable.core.kernel import Kernel
from jungletable.core.move import CHANCE, OVER
from jungletable.core.rng import Rng
from jungletable.games.cacao.modules.box import Box, box_for
from jungletable.games.cacao.rules import codes, tiles
from jungletable.games.cacao.rules.codes import (
    DEALING,
    DRAW,
    DRAWING,
    FILL,
    FILLING,
    FINISHED,
    KEEP,
    OVERBUILD,
    PLACE,
    PLACING,
    REFILLING,
    REVEAL,
    WORKING,
)
from jungletable.games.cacao.rules.tiles import DISPLAY_SIZE, HAND_SIZE
from jungletable.games.cacao.rules.villages import Villages

if not cython.compiled:
    from jungletable.games.cacao.rules import bits

SHAPE_OF_WAY = tiles.SHAPE_OF_WAY
STEP = codes.STEP


class CacaoKernel(Villages):
    def __init__(self, players: int, manual: bool) -> None:
        Villages.__init__(self, players, manual)
        if not cython.compiled:
            # Tiles are counted by seat * SHAPES + shape. Only `hand` is secret.
            self.unplayed, self.hand = [0] * 32, [0] * 32
            self.hand_size, self.deck_size = [0] * 4, [0] * 4
            self.pile = [0] * bits.TILE_CODES
            self.display = [0] * 2
        self.pile_size = 0
        self.display_size = 0
        self.open = 0  # a bit for each side of the placed tile that is still to be filled
        self.phase = DEALING
        self.turn = 0
        self.actor = CHANCE

    def blank(self) -> "CacaoKernel":
        return CacaoKernel(self.players, self.manual)

    def copy_public(self, other: Kernel) -> None:
        self.copy_table(cython.cast(CacaoKernel, other))

    def copy_table(self, other: "CacaoKernel") -> None:
        self.copy_villages(other)
        self.unplayed[:] = other.unplayed
        self.hand_size[:] = other.hand_size
        self.deck_size[:] = other.deck_size
        self.pile[:] = other.pile
        self.display[:] = other.display
        self.pile_size, self.display_size = other.pile_size, other.display_size
        self.open, self.phase, self.manual = other.open, other.phase, other.manual
        self.turn, self.actor = other.turn, other.actor
        for slot in range(4 * bits.SHAPES):
            self.hand[slot] = 0

    def copy_secret(self, other: Kernel, seat: int) -> None:
        for slot in range(seat * bits.SHAPES, (seat + 1) * bits.SHAPES):
            self.hand[slot] = cython.cast(CacaoKernel, other).hand[slot]

    def determinize(self, rng: Rng) -> None:
        for seat in range(self.players):
            missing = self.hand_size[seat]
            for shape in range(bits.SHAPES):
                missing -= self.hand[seat * bits.SHAPES + shape]
            for left in range(missing, 0, -1):
                shape = self.deck_shape(seat, rng.below(self.deck_size[seat] + left), bits.SHAPES)
                self.hand[seat * bits.SHAPES + shape] += 1

    def secret(self, seat: int) -> int:
        code = 0
        for shape in range(bits.SHAPES):  # the base shapes give the lowest digits
            code = code * 4 + self.hand[seat * bits.SHAPES + (shape ^ bits.BASE_SHAPES)]
        return code

    def deals_secret(self) -> bool:
        return self.phase == DEALING or self.phase == DRAWING

    def chance_source(self) -> int:
        return self.drawer() if self.deals_secret() else 4

    def is_between_turns(self) -> bool:
        return self.phase != FILLING and self.phase != WORKING

    def simplify(self) -> None:
        if self.manual:
            self.manual = False
            if self.phase == WORKING and not self.work_unasked(self.actor):
                self.go_on_working(self.next_seat(self.actor), False)

    def tidy(self) -> None:
        self.board.sort_lists()

    # Listing moves.

    def drawer(self) -> int:
        """Returns the seat that is due to draw, or -1 when the deal is done."""
        if self.phase == DRAWING:
            return self.turn
        for seat in range(self.players):
            if self.hand_size[seat] < HAND_SIZE and self.deck_size[seat]:
                return seat
        return -1

    def deck_shape(self, seat: int, index: int, shapes: int) -> int:
        shape = 0
        for slot in range(seat * bits.SHAPES, seat * bits.SHAPES + shapes - 1):
            index -= self.unplayed[slot] - self.hand[slot]
            shape += index >= 0
        return shape

    def overbuild_count(self, seat: int) -> int:
        if self.pile_size or self.display_size or self.sun[seat] == 0:
            return 0
        return self.board.coverable_count[seat]

    def can_play(self, seat: int) -> bool:
        return self.hand_size[seat] > 0 and self.board.free_count + self.overbuild_count(seat) > 0

    def list_ways(self, out: list[int], ways: int) -> int:
        count = 0
        for way in range(1, ways):
            out[count] = way
            count += self.hand[self.turn * bits.SHAPES + SHAPE_OF_WAY[way]] != 0
        return count

    def placement(self, index: int) -> int:
        """Returns the verb and square of the n-th placement. Free squares precede overbuilds."""
        if index < self.board.free_count:
            return (PLACE << bits.VERB_SHIFT) | self.board.free[index]
        index += self.turn * bits.SEAT_TILES - self.board.free_count
        return (OVERBUILD << bits.VERB_SHIFT) | self.board.coverable[index]

    def list_moves(self, out: list[int]) -> int:
        if self.actor == CHANCE:
            if self.deals_secret():
                return self.list_outcomes(DRAW, bits.BASE_SHAPES, out)
            return self.list_outcomes(REVEAL, bits.BASE_TILE_CODES, out)
        if self.phase == PLACING:
            return self.list_placements(self.overbuild_count(self.turn), bits.BASE_WAYS, out)
        if self.phase == FILLING:
            return self.list_fills(FILL, self.display, self.display_size, out, 0)
        return self.list_work(self.actor, out) if self.phase == WORKING else 0

    def list_outcomes(self, verb: int, kinds: int, out: list[int]) -> int:
        count = 0
        for what in range(kinds):
            out[count] = bits.move_of(verb, what)
            count += self.weight(out[count]) > 0
        return count

    def list_placements(self, overbuilds: int, way_codes: int, out: list[int]) -> int:
        if not cython.compiled:
            ways = [0] * 14
        count = 0
        way_count = self.list_ways(ways, way_codes)
        for index in range(self.board.free_count + overbuilds):
            place = self.placement(index)
            for choice in range(way_count):
                out[count] = place | (ways[choice] << bits.WHAT_SHIFT)
                count += 1
        return count

    def list_fills(self, verb: int, pair: list[int], size: int, out: list[int], count: int) -> int:
        """Appends the moves that lay one of up to two tiles, and returns the new count."""
        for index in range(size - ((size == 2) & (pair[0] == pair[1]))):
            first = bits.move_of(verb, pair[index])
            for side in range(4):
                out[count] = first | (self.placed + STEP[side])
                count += (self.open >> side) & 1
        return count

    def weight(self, move: int) -> int:
        what = bits.what_of(move)
        if bits.verb_of(move) == REVEAL:
            return self.pile[what]
        slot = self.drawer() * bits.SHAPES + what
        return self.unplayed[slot] - self.hand[slot]

    def random_move(self, rng: Rng) -> int:
        if not cython.compiled:
            few = [0] * 64
        if self.phase == PLACING:
            return self.random_placement(rng, self.overbuild_count(self.turn), bits.BASE_WAYS)
        if self.actor != CHANCE:
            return few[rng.below(self.list_moves(few))]
        return self.random_tile(rng, bits.BASE_SHAPES, bits.BASE_TILE_CODES)

    def random_placement(self, rng: Rng, overbuilds: int, way_codes: int) -> int:
        if not cython.compiled:
            ways = [0] * 14
        way = ways[rng.below(self.list_ways(ways, way_codes))]
        place = self.placement(rng.below(self.board.free_count + overbuilds))
        return place | (way << bits.WHAT_SHIFT)

    def random_tile(self, rng: Rng, shapes: int, tile_codes: int) -> int:
        """Returns the draw or the reveal that is due."""
        if self.deals_secret():
            seat = self.drawer()
            shape = self.deck_shape(seat, rng.below(self.deck_size[seat]), shapes)
            return bits.move_of(DRAW, shape)
        index = rng.below(self.pile_size)
        tile = 0
        for passed in range(tile_codes - 1):
            index -= self.pile[passed]
            tile += index >= 0
        return bits.move_of(REVEAL, tile)

    # Playing moves.

    def apply(self, move: int) -> None:
        verb, square = bits.verb_of(move), move & bits.SQUARE_MASK
        what = bits.what_of(move)
        if self.phase == PLACING:
            self.place(verb, what, square)
            self.sun[self.turn] -= verb == OVERBUILD
            self.go_on_filling()
        elif verb == DRAW:
            if self.draw(what):
                self.go_on_refilling()
        elif verb == REVEAL:
            self.reveal(what)
        elif verb == FILL:
            self.take_from_display(what)
            self.fill(what, square)
            self.go_on_filling()
        else:
            if verb == KEEP:
                self.keep(self.actor, what)
            else:
                self.use(self.actor, move)
            if self.edge_count == 0:
                self.go_on_working(self.next_seat(self.actor), False)

    def next_seat(self, seat: int) -> int:
        return 0 if seat + 1 == self.players else seat + 1

    def draw(self, shape: int) -> bool:
        """Gives the tile to the seat that is due, and returns whether the drawing is done."""
        seat = self.drawer()
        self.hand[seat * bits.SHAPES + shape] += 1
        self.hand_size[seat] += 1
        self.deck_size[seat] -= 1
        if self.phase == DRAWING:
            self.turn = self.next_seat(self.turn)
            return True
        return self.drawer() < 0

    def reveal(self, tile: int) -> None:
        self.pile[tile] -= 1
        self.pile_size -= 1
        self.add_to_display(tile)
        if self.phase == FILLING:
            self.actor = self.turn
        else:
            self.go_on_refilling()

    def add_to_display(self, tile: int) -> None:
        if self.display_size == 0:
            self.display[0] = tile
        else:
            self.display[1] = max(self.display[0], tile)
            self.display[0] = min(self.display[0], tile)
        self.display_size += 1

    def take_from_display(self, tile: int) -> None:
        self.display[0] = self.display[self.display[0] == tile]
        self.display_size -= 1

    def place(self, verb: int, way: int, square: int) -> None:
        seat = self.turn
        slot = seat * bits.SHAPES + SHAPE_OF_WAY[way]
        self.hand[slot] -= 1
        self.unplayed[slot] -= 1
        self.hand_size[seat] -= 1
        if verb == PLACE:
            self.board.lay_workers(square, seat, way)
        else:
            self.board.cover(square, seat, way)
        self.placed = square
        self.filled_count = 0
        self.open = self.board.open_sides(square)

    def fill(self, tile: int, square: int) -> None:
        self.board.lay_jungle(square, tile)
        self.filled[self.filled_count] = square
        self.filled_count += 1
        for side in range(4):
            self.open &= ~((self.placed + STEP[side] == square) << side)

    def go_on_filling(self) -> None:
        if self.open and (self.display_size or self.pile_size):
            self.phase = FILLING
            self.actor = self.turn if self.display_size else CHANCE
        else:
            self.go_on_working(self.turn, True)

    def go_on_working(self, seat: int, first: bool) -> None:
        while first or (seat != self.turn and self.filled_count):
            if self.must_choose(seat):
                self.phase = WORKING
                self.actor = seat
                return
            seat = self.next_seat(seat)
            first = False
        following = self.next_seat(self.turn)
        if not self.can_play(following):
            self.turn = following
            self.begin_turn()
        elif self.deck_size[self.turn]:
            self.phase = DRAWING
            self.actor = CHANCE
        else:
            self.turn = following
            self.go_on_refilling()

    def go_on_refilling(self) -> None:
        if self.display_size < DISPLAY_SIZE and self.pile_size:
            self.phase = REFILLING
            self.actor = CHANCE
        else:
            self.begin_turn()

    def begin_turn(self) -> None:
        if self.can_play(self.turn):
            self.phase = PLACING
            self.actor = self.turn
        else:
            self.phase = FINISHED
            self.actor = OVER

    # Callable from Python.

    @property
    def box(self) -> Box:
        return box_for(self.players)

    def tiles_to_lay(self) -> int:
        """Returns how many jungle tiles are not yet laid."""
        return self.pile_size + self.display_size

    def hand_of(self, seat: int) -> list[int]:
        """Returns how many of each shape a seat holds, as far as this kernel knows."""
        return [self.hand[seat * bits.SHAPES + shape] for shape in range(bits.SHAPES)]

    def unplayed_of(self, seat: int) -> list[int]:
        return [self.unplayed[seat * bits.SHAPES + shape] for shape in range(bits.SHAPES)]

    def due_to_draw(self) -> int | None:
        seat = self.drawer() if self.deals_secret() else -1
        return seat if seat >= 0 else None

    def resume(self, phase: int) -> None:
        """Resumes play in this phase, from a position that has been checked and set."""
        self.phase = phase
        self.actor = CHANCE
        if phase == PLACING:
            self.begin_turn()
        elif phase == FILLING:
            self.open = self.board.open_sides(self.placed)
            self.go_on_filling()
        elif phase == REFILLING:
            self.go_on_refilling()

    def skip_filling(self) -> None:
        """Skips to the work phase as if the open squares stayed empty. Used for previews."""
        if self.phase == FILLING:
            self.go_on_working(self.turn, True)
