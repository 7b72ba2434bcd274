cimport cython

from jungletable.bots.guide cimport Guide
from jungletable.games.cacao.rules.kernel cimport CacaoKernel

cdef int CACAO, CACAO_LATE, SUN_TOKEN, WATER_STEP, LAST_WATER_STEP, MAX_SUNS, STORE_SIZE
cdef int WATER_VALUES[9]

cdef class Worth(Guide):
    cdef double store[64]
    cdef double steps[64]
    cdef double suns[64]
    cdef int held[4]
    cdef int appraised

    @cython.final
    cdef void appraise(self, CacaoKernel kernel, int seat, int left) noexcept nogil
    @cython.final
    cdef double sun_worth(self, int held, int left) noexcept nogil
    @cython.final
    cdef double haul_worth(self, int seat, int haul) noexcept nogil
    @cython.final
    cdef double rival_worth(self, CacaoKernel kernel, int seat, int haul) noexcept nogil
