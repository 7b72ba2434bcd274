cimport cython

from jungletable.bots.policy cimport Policy
from jungletable.games.cacao.rules.kernel cimport CacaoKernel

cdef int CACAO, CACAO_LATE, SUN_TOKEN, WATER_STEP, LAST_WATER_STEP, MAX_SUNS, STORE_SIZE
cdef int WATER_SHIFT, SUN_SHIFT, GOLD_SHIFT, FIELD_MASK, SELLERS_MASK
cdef int WATER_VALUES[9]

cdef class GainValues(Policy):
    cdef double[64] weights, store, steps, suns
    cdef int held[4]
    cdef int tabulated

    @cython.final
    cdef void tabulate(self, CacaoKernel kernel, int seat, int left) noexcept nogil
    @cython.final
    cdef double sun_worth(self, int held, int left) noexcept nogil
    @cython.final
    cdef double gains_worth(self, int seat, int gains) noexcept nogil
    @cython.final
    cdef double rival_worth(self, CacaoKernel kernel, int seat, int gains) noexcept nogil
