cimport cython

from jungletable.core.kernel cimport Kernel
from jungletable.core.rng cimport Rng
from jungletable.games.papua.rules.c_bits cimport FIRST_SHIFT, LAST_MASK, SINGLE
from jungletable.games.papua.rules.c_bits cimport Spaces, bit, highest, lowest
from jungletable.games.papua.rules.track cimport Track

cdef int CHANCE, OVER, PLAYOUT_LIMIT
cdef int PASS, ROLL, POT, ISLANDERS, MOVED, HIT, CAUGHT, STRANDED

# A roll gives under 320 moves: a group of 24 has 276 parts.
cdef class PapuaKernel(Kernel):
    cdef Spaces held[6]
    cdef Spaces taken
    cdef readonly Track track
    cdef readonly bint family
    cdef readonly int die
    cdef public int contenders
    cdef public int opening_rolls[6]

    cdef void copy_public(self, Kernel other) noexcept nogil
    cdef inline void copy_table(self, PapuaKernel other) noexcept nogil
    cdef int score(self, int seat) noexcept nogil
    cdef int winner_bits(self) noexcept nogil
    cdef inline bint has_one_in_pot(self, int seat) noexcept nogil
    cdef inline bint ends_in_group(self, int seat, int start, int end) noexcept nogil
    @cython.locals(count=int)
    cdef inline int list_for(self, int seat, int die, int* out) noexcept nogil
    cdef inline int list_blocks(self, Spaces own, Spaces rivals, int die, int* out) noexcept nogil
    cdef int list_moves(self, int* out) noexcept nogil
    @cython.locals(moves=cython.int[320])
    cdef int random_move(self, Rng rng) noexcept nogil
    @cython.locals(moves=cython.int[320])
    cdef inline bint is_stranded(self) noexcept nogil
    @cython.locals(moves=cython.int[320])
    cdef int play_out(self, Rng rng) noexcept nogil
    cdef inline void finish_turn(self, int move) noexcept nogil
    cdef void apply(self, int move) noexcept nogil
    cdef inline void advance(self, int first, int last) noexcept nogil
    @cython.locals(movers=Spaces)
    cdef inline void note_move(self, Spaces lifted, Spaces landing) noexcept nogil
    cdef inline void note_each(self, int kind, int seat, Spaces spaces) noexcept nogil
    cdef inline void send_rearmost_back(self) noexcept nogil
    cdef inline void roll_to_start(self, int die) noexcept nogil

cdef list spaces_of(Spaces held)
