cimport cython
from libc.math cimport exp

from jungletable.core.kernel cimport Kernel
from jungletable.bots.nn.network cimport Network
from jungletable.games.cacao.rules.kernel cimport CacaoKernel
from jungletable.bots.cacao.features cimport list_inputs
from jungletable.bots.cacao.heuristic cimport Rating

cdef int CHANCE, OVER, DRAWING, PLACING
cdef double SCORE_SCALE, SHARPNESS

cdef class Learned(Rating):
    cdef Network network
    cdef CacaoKernel trial
    cdef int breadth, late_breadth
    cdef public double rating_share

    cdef int first_seat(self, Kernel kernel) noexcept nogil
    cdef int list_features(self, Kernel kernel, int* out) noexcept nogil
    @cython.locals(features=cython.int[192], outputs=cython.double[8])
    cdef void judge(self, Kernel kernel) noexcept nogil
    @cython.locals(moves=cython.int[16], ratings=cython.double[16])
    cdef int best_move(self, Kernel kernel) noexcept nogil
    cdef inline int shortlist(self, int count, int* moves, double* ratings) noexcept nogil
    cdef inline void finish_turn(self) noexcept nogil
