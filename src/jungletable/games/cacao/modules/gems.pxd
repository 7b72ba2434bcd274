cimport cython

from jungletable.core.rng cimport Rng
from jungletable.games.cacao.rules.villages cimport Villages

cdef int GEMMINE, MASK, TAKE, FULL_MINE, SUPPLY
cdef int MASK_WORTH[7]
cdef int ONE[4]

cdef int count_colour(int handful, int colour) noexcept nogil
cdef int count_gems(int handful) noexcept nogil
@cython.locals(red=int, green=int, blue=int)
cdef int list_handfuls(int mine, int size, int* out) noexcept nogil
cdef int only_handful(int mine, int workers) noexcept nogil

@cython.final
cdef class Gems:
    cdef public int cart[4]
    cdef public int held[16]
    cdef public int mask_owners[7]
    cdef public int loading
    cdef int[5] squares, handfuls
    cdef int mine_count

    cdef void copy_from(self, Gems other) noexcept nogil
    cdef int cart_size(self) noexcept nogil
    @cython.locals(colour=int)
    cdef int random_colour(self, Rng rng) noexcept nogil
    cdef void load(self, int colour) noexcept nogil
    cdef bint is_loaded(self) noexcept nogil
    cdef void lay_mine(self, int square, int handful) noexcept nogil
    cdef int mine_index(self, int square) noexcept nogil
    cdef int on_mine(self, int square) noexcept nogil
    cdef void take(self, Villages table, int seat, int square, int handful) noexcept nogil
    cdef void take_noted(self, Villages table, int seat, int square, int handful) noexcept nogil
    cdef int next_mask(self) noexcept nogil
    cdef int score(self, int seat) noexcept nogil
