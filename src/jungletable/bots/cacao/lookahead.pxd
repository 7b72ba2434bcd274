cimport cython

from jungletable.bots.cacao.heuristic cimport Heuristic
from jungletable.bots.evaluator cimport Evaluator
from jungletable.core.kernel cimport Kernel
from jungletable.games.cacao.rules.kernel cimport CacaoKernel

cdef int CHANCE, PLACING, BREADTH
cdef double RATING_WEIGHT

cdef class Lookahead(Heuristic):
    cdef Evaluator evaluator
    cdef CacaoKernel trial
    cdef public int late_breadth

    @cython.locals(moves=cython.int[16], ratings=cython.double[16])
    cdef int best_move(self, Kernel kernel) noexcept nogil
    cdef inline int shortlist(self, int count, int* moves, double* ratings) noexcept nogil
    cdef inline void finish_turn(self) noexcept nogil
