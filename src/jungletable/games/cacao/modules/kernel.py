"""A turn with modules: place, fill, work, build, draw and refill."""

import cython

from jungletable.core.kernel import Kernel
from jungletable.core.move import CHANCE, OVER
from jungletable.core.rng import Rng
from jungletable.games.cacao.modules.box import Box
from jungletable.games.cacao.modules.emperor import Emperor
from jungletable.games.cacao.modules.hut_tiles import NO_HUT, SHAMAN
from jungletable.games.cacao.modules.jungle_map import JungleMap
from jungletable.games.cacao.modules.work import Work
from jungletable.games.cacao.rules.codes import (
    BUILD,
    BUILDING,
    DEALING,
    DEALING_HUTS,
    DRAW,
    DRAWING,
    FILL,
    FILLING,
    FINISHED,
    GEM,
    HUT,
    KEEP,
    MAP,
    OVERBUILD,
    PLACING,
    REFILLING,
    REVEAL,
    TAKE,
    TAKING,
    WORKING,
)
from jungletable.games.cacao.rules.kernel import CacaoKernel
from jungletable.games.cacao.rules.tiles import DISPLAY_SIZE, GEMMINE

if not cython.compiled:
    from jungletable.games.cacao.rules import bits

CART, HUT_TILES = 5, 6  # sources of chance, after the four decks and the pile


class ModuleKernel(Work):
    def __init__(self, players: int, manual: bool, box: Box) -> None:
        Work.__init__(self, players, manual)
        self.own_box = box
        self.map, self.emperor = JungleMap("map" in box.modules), Emperor()
        self.names_bars, self.names_water = "chocolate" in box.modules, "watering" in box.modules

    def blank(self) -> "ModuleKernel":
        return ModuleKernel(self.players, self.manual, self.own_box)

    def copy_public(self, other: Kernel) -> None:
        self.copy_modules(cython.cast(ModuleKernel, other))

    def copy_modules(self, other: "ModuleKernel") -> None:
        self.copy_table(other)
        self.map.copy_from(other.map)
        self.gems.copy_from(other.gems)
        self.huts.copy_from(other.huts)
        self.planner.copy_from(other.planner)
        self.bars[:] = other.bars
        self.emperor.square, self.harvested = other.emperor.square, other.harvested

    def chance_source(self) -> int:
        if self.phase == DEALING_HUTS:
            return HUT_TILES
        return CART if self.gems.loading else CacaoKernel.chance_source(self)

    def is_between_turns(self) -> bool:
        return self.phase < TAKING and CacaoKernel.is_between_turns(self)

    def simplify(self) -> None:
        if self.manual:
            self.manual = False
            if self.phase == WORKING and not self.asks_work(self.actor):
                self.continue_working(self.next_seat(self.actor), False)

    def score(self, seat: int) -> int:
        return CacaoKernel.score(self, seat) + self.gems.score(seat) + self.huts.score(self, seat)

    # Listing moves.

    def jungle_left(self) -> int:
        return self.pile_size + self.display_size + self.map.size

    def overbuilds(self, seat: int) -> int:
        if self.jungle_left() or not (self.sun[seat] or self.huts.owns(seat, SHAMAN)):
            return 0
        return self.board.coverable_count[seat]

    def has_move(self, seat: int) -> bool:
        return self.hand_size[seat] > 0 and self.board.free_count + self.overbuilds(seat) > 0

    def list_moves(self, out: list[int]) -> int:
        if self.actor == CHANCE:
            return self.list_chances(out)
        if self.phase == PLACING:
            return self.list_placements(self.overbuilds(self.turn), bits.WAYS, out)
        if self.phase == FILLING:
            count = self.list_fills(FILL, self.display, self.display_size, out, 0)
            return self.list_fills(MAP, self.map.tiles, self.map.offered(self.turn), out, count)
        if self.phase == WORKING:
            return self.list_by_hand(self.actor, out) if self.manual else self.list_keeps(out)
        if self.phase == TAKING:
            return self.list_takes(out)
        if self.phase == BUILDING:
            return self.huts.list_builds(self.turn, self.gold[self.turn], out)
        return 0

    def list_chances(self, out: list[int]) -> int:
        if self.phase == DEALING_HUTS:
            for side in range(2):
                out[side] = bits.move_of(HUT, self.huts.face(side))
            return 2
        if self.gems.loading:
            return self.list_outcomes(GEM, 4, out)
        if self.deals_secret():
            return self.list_outcomes(DRAW, bits.SHAPES, out)
        return self.list_outcomes(REVEAL, bits.TILE_CODES, out)

    def weight(self, move: int) -> int:
        if bits.verb_of(move) == GEM:
            return self.gems.cart[bits.what_of(move)]
        return 1 if bits.verb_of(move) == HUT else CacaoKernel.weight(self, move)

    def random_move(self, rng: Rng) -> int:
        if not cython.compiled:
            moves = [0] * 1024
        if self.phase == PLACING:
            return self.random_placement(rng, self.overbuilds(self.turn), bits.WAYS)
        if self.actor != CHANCE or self.phase == DEALING_HUTS:
            return moves[rng.below(self.list_moves(moves))]
        if self.gems.loading:
            return bits.move_of(GEM, self.gems.random_colour(rng))
        return self.random_tile(rng, bits.SHAPES, bits.TILE_CODES)

    # Playing moves.

    def apply(self, move: int) -> None:
        verb, square = bits.verb_of(move), move & bits.SQUARE_MASK
        what = bits.what_of(move)
        if self.actor == CHANCE:
            self.apply_chance(verb, what)
        elif self.phase == PLACING:
            self.emperor.pay(self, square)
            self.place(verb, what, square)
            if verb == OVERBUILD and not self.huts.owns(self.turn, SHAMAN):
                self.sun[self.turn] -= 1
            self.continue_filling()
        elif self.phase == FILLING:
            self.lay(verb, what, square)
            self.continue_filling()
        elif verb == BUILD:
            if what != NO_HUT:
                self.gold[self.turn] -= self.huts.build(self.turn, what)
            self.end_turn()
        elif not self.apply_work(self.actor, verb, move):
            self.continue_working(self.next_seat(self.actor), False)

    def apply_chance(self, verb: int, what: int) -> None:
        if verb == DRAW:
            if self.draw(what):
                self.continue_refilling()
        elif verb == HUT:
            if self.huts.deal(what):
                self.phase = DEALING
        elif verb == GEM:
            self.gems.load(what)
            self.continue_loading()
        else:
            self.pile[what] -= 1
            self.pile_size -= 1
            if what == GEMMINE:
                self.gems.loading = GEMMINE
                self.continue_loading()
            else:
                self.show(what)

    def apply_work(self, seat: int, verb: int, move: int) -> bool:
        """Plays one of an owner's choices, and returns whether the owner has another."""
        if verb == KEEP:
            return self.keep_stock(seat, self.result_of(move))
        if verb == TAKE:
            self.take_gems(seat, move & bits.SQUARE_MASK, bits.what_of(move))
            return self.edge_count > 0
        return self.use_by_hand(seat, move)

    def lay(self, verb: int, tile: int, square: int) -> None:
        if verb == MAP:
            self.map.spend_token(self.turn, tile)
        else:
            self.take_from_display(tile)
        if tile >= GEMMINE:
            self.gems.lay_mine(square, tile - GEMMINE)
        self.fill(min(tile, GEMMINE), square)

    def continue_loading(self) -> None:
        if self.gems.is_loaded():
            mine, self.gems.loading = self.gems.loading, 0
            self.show(mine)

    def show(self, tile: int) -> None:
        """Puts a revealed tile on the display, or on the map if the display is full."""
        if self.display_size < DISPLAY_SIZE:
            self.add_to_display(tile)
        else:
            self.map.append(tile)
        if self.phase == FILLING:
            self.actor = self.turn
        else:
            self.continue_refilling()

    def continue_filling(self) -> None:
        if not (self.open and self.jungle_left()):
            self.continue_working(self.turn, True)
            return
        if self.display_size == 0 and self.pile_size == 0:
            self.add_to_display(self.map.take_front())
        self.phase = FILLING
        self.actor = self.turn if self.display_size else CHANCE

    def continue_working(self, seat: int, first: bool) -> None:
        while first or (seat != self.turn and self.filled_count):
            self.gather_work(seat)
            if self.edge_count and self.asks_work(seat):
                return
            seat = self.next_seat(seat)
            first = False
        if self.huts.can_build(self.turn, self.gold[self.turn]):
            self.phase, self.actor = BUILDING, self.turn
        else:
            self.end_turn()

    def end_turn(self) -> None:
        following = self.next_seat(self.turn)
        if not self.has_move(following):
            self.turn = following
            self.start_turn()
        elif self.deck_size[self.turn]:
            self.phase, self.actor = DRAWING, CHANCE
        else:
            self.turn = following
            self.continue_refilling()

    def continue_refilling(self) -> None:
        while self.display_size < DISPLAY_SIZE and self.map.size:
            self.add_to_display(self.map.take_front())
        if self.pile_size and self.display_size + self.map.size < DISPLAY_SIZE + self.map.capacity:
            self.phase, self.actor = REFILLING, CHANCE
        else:
            self.start_turn()

    def start_turn(self) -> None:
        if self.has_move(self.turn):
            self.phase, self.actor = PLACING, self.turn
        else:
            self.phase, self.actor = FINISHED, OVER

    # Callable from Python.

    @property
    def box(self) -> Box:
        return self.own_box

    def tiles_to_lay(self) -> int:
        return self.jungle_left() + (self.gems.loading != 0)

    def resume(self, phase: int) -> None:
        self.phase, self.actor = phase, CHANCE
        if phase == FILLING:
            self.open = self.board.open_sides(self.placed)
        if self.gems.loading:
            self.continue_loading()
        elif phase == PLACING:
            self.start_turn()
        elif phase == FILLING:
            self.continue_filling()
        elif phase == REFILLING:
            self.continue_refilling()
        elif phase == BUILDING:
            self.actor = self.turn

    def skip_filling(self) -> None:
        if self.phase == FILLING:
            self.continue_working(self.turn, True)
