cimport cython

from jungletable.games.papua.rules.intrinsics cimport bit, highest
from jungletable.games.papua.rules.kernel cimport PapuaKernel
from jungletable.bots.papua.features cimport Survey

cdef int CLOSING, COMPANY, GROUND, GROUPED, OPENING, PROGRESS, RANK, TARGET, TEMPO, THREAT

cdef class Rating(Survey):
    cdef void weigh(self, PapuaKernel kernel) noexcept nogil
    @cython.locals(zone=int)
    cdef inline double islander_worth(self, PapuaKernel kernel, int space) noexcept nogil
