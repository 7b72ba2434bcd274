cimport cython
from cpython.exc cimport PyErr_CheckSignals as check_signals

from jungletable.core.rng cimport Rng

cdef int OVER, PLAYOUT_LIMIT

cdef class Kernel:
    cdef public int players, turn, actor
    cdef public list journal

    cdef void copy_public(self, Kernel other) noexcept nogil
    cdef int list_moves(self, int* out) noexcept nogil
    cdef void apply(self, int move) noexcept nogil
    cdef int random_move(self, Rng rng) noexcept nogil
    cdef int weight(self, int move) noexcept nogil
    cdef int score(self, int seat) noexcept nogil
    cdef int winner_bits(self) noexcept nogil
    cdef int chance_source(self) noexcept nogil
    cdef bint is_between_turns(self) noexcept nogil
    cdef void simplify(self) noexcept nogil
    cdef void tidy(self) noexcept nogil
    cdef void copy_secret(self, Kernel other, int seat) noexcept nogil
    cdef void determinize(self, Rng rng) noexcept nogil
    cdef int secret(self, int seat) noexcept nogil
    cdef bint deals_secret(self) noexcept nogil
    cdef void copy_from(self, Kernel other) noexcept nogil
    cdef void note(self, int kind, int seat, int a, int b, int c, int d) noexcept with gil
    cdef int play_out(self, Rng rng) noexcept nogil
    cdef void tally(self, Kernel start, int games, Rng rng, double* shares) noexcept nogil

@cython.locals(moves=cython.int[2400], index=int)
cdef list list_codes(Kernel kernel)

@cython.locals(moves=cython.int[2400], index=int)
cdef bint play_code(Kernel kernel, int move) noexcept

@cython.locals(shares=cython.double[6], batch=int, seat=int)
cdef list share_wins(Kernel start, Kernel scratch, games, Rng rng)
