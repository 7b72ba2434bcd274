cimport cython

from jungletable.core.kernel cimport Kernel
from jungletable.core.rng cimport Rng
from jungletable.games.cacao.rules cimport c_bits as bits
from jungletable.games.cacao.rules.villages cimport Villages

cdef int CHANCE, OVER, DRAW, REVEAL, PLACE, OVERBUILD, FILL, KEEP
cdef int DEALING, PLACING, FILLING, WORKING, DRAWING, REFILLING, FINISHED
cdef int DISPLAY_SIZE, HAND_SIZE
cdef int SHAPE_OF_WAY[28]
cdef int STEP[4]

cdef class CacaoKernel(Villages):
    cdef public int[32] unplayed, hand
    cdef public int[4] hand_size, deck_size
    cdef public int pile[16]
    cdef public int display[2]
    cdef public int pile_size, display_size, phase
    cdef int open

    cdef void copy_public(self, Kernel other) noexcept nogil
    cdef inline void copy_table(self, CacaoKernel other) noexcept nogil
    cdef void copy_secret(self, Kernel other, int seat) noexcept nogil
    cdef void determinize(self, Rng rng) noexcept nogil
    cdef int secret(self, int seat) noexcept nogil
    cdef bint deals_secret(self) noexcept nogil
    cdef int chance_source(self) noexcept nogil
    cdef bint is_between_turns(self) noexcept nogil
    cdef void simplify(self) noexcept nogil
    cdef void tidy(self) noexcept nogil
    cdef inline int drawer(self) noexcept nogil
    @cython.locals(shape=int)
    cdef inline int deck_shape(self, int seat, int index, int shapes) noexcept nogil
    cdef inline int overbuild_count(self, int seat) noexcept nogil
    cdef inline bint can_play(self, int seat) noexcept nogil
    @cython.locals(count=int)
    cdef inline int list_ways(self, int* out, int ways) noexcept nogil
    cdef inline int placement(self, int index) noexcept nogil
    cdef int list_moves(self, int* out) noexcept nogil
    @cython.locals(count=int)
    cdef inline int list_outcomes(self, int verb, int kinds, int* out) noexcept nogil
    @cython.locals(ways=cython.int[14], count=int)
    cdef inline int list_placements(self, int overbuilds, int way_codes, int* out) noexcept nogil
    @cython.locals(index=int)
    cdef inline int list_fills(
        self, int verb, int* pair, int size, int* out, int count
    ) noexcept nogil
    cdef int weight(self, int move) noexcept nogil
    @cython.locals(few=cython.int[64])
    cdef int random_move(self, Rng rng) noexcept nogil
    @cython.locals(ways=cython.int[14])
    cdef inline int random_placement(self, Rng rng, int overbuilds, int way_codes) noexcept nogil
    @cython.locals(tile=int)
    cdef inline int random_tile(self, Rng rng, int shapes, int tile_codes) noexcept nogil
    cdef void apply(self, int move) noexcept nogil
    cdef inline int next_seat(self, int seat) noexcept nogil
    cdef inline bint draw(self, int shape) noexcept nogil
    cdef inline void reveal(self, int tile) noexcept nogil
    cdef inline void add_to_display(self, int tile) noexcept nogil
    cdef inline void take_from_display(self, int tile) noexcept nogil
    cdef inline void place(self, int verb, int way, int square) noexcept nogil
    cdef inline void fill(self, int tile, int square) noexcept nogil
    cdef inline void go_on_filling(self) noexcept nogil
    cdef inline void go_on_working(self, int seat, bint first) noexcept nogil
    cdef inline void go_on_refilling(self) noexcept nogil
    cdef inline void begin_turn(self) noexcept nogil
