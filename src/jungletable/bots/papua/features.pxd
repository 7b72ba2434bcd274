from jungletable.bots.evaluator cimport Evaluator
from jungletable.core.kernel cimport Kernel
from jungletable.games.papua.rules.c_bits cimport Spaces, bit, highest, lowest, window
from jungletable.games.papua.rules.kernel cimport PapuaKernel

cdef int OVER, ISLANDERS, ZONES
cdef int SET_BITS[64]

cdef class PapuaEvaluator(Evaluator):
    cdef int first_round, last_round
    cdef Spaces grouped, mobile

    cdef void find_groups(self, PapuaKernel kernel) noexcept nogil
    cdef bint is_grouped(self, int space) noexcept nogil
    cdef double zone_of(self, int space) noexcept nogil
    cdef int count_behind(self, int space) noexcept nogil
    cdef int count_ahead(self, Spaces spaces, int space) noexcept nogil
    cdef void evaluate(self, Kernel kernel) noexcept nogil
    cdef void set_logits(self, PapuaKernel kernel) noexcept nogil
