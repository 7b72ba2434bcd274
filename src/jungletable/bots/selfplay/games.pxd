cimport cython

from jungletable.bots.guide cimport Guide
from jungletable.core.kernel cimport Kernel
from jungletable.core.chance_streams cimport ChanceStreams
from jungletable.core.rng cimport Rng

cdef int CHANCE, OVER, MAX_FEATURES, MAX_TURNS

@cython.final
cdef class SelfPlay:
    cdef Kernel start, game
    cdef ChanceStreams luck
    cdef Rng rng
    cdef unsigned long long seed, played
    cdef short[::1] inputs
    cdef float[::1] targets

    cdef void next_game(self, bint repeat) noexcept nogil
    cdef void play_turn(self, Guide first, Guide second, int seats, double daring) noexcept nogil
    cpdef double duel(self, Guide first, Guide second, int seats, int pairs)
    @cython.locals(found=cython.int[192], firsts=cython.int[1500], row=int, turns=int)
    cpdef tuple lessons(self, Guide player, Guide judge, int rows, double keep, double daring)
    cdef void write_row(self, Guide judge, int row, int* found) noexcept nogil
    cdef void look_back(self, Guide judge, int row, int first, double keep) noexcept nogil
