cimport cython

from jungletable.games.papua.rules.c_bits cimport bit, highest
from jungletable.games.papua.rules.kernel cimport PapuaKernel
from jungletable.bots.papua.features cimport PapuaEvaluator

cdef int CLOSING, COMPANY, GROUND, GROUPED, OPENING, PROGRESS, RANK, TARGET, TEMPO, THREAT

cdef class Heuristic(PapuaEvaluator):
    cdef double weights[64]

    cdef void set_logits(self, PapuaKernel kernel) noexcept nogil
    @cython.locals(zone=int)
    cdef inline double islander_worth(self, PapuaKernel kernel, int space) noexcept nogil
