from jungletable.bots.evaluator cimport Evaluator
from jungletable.bots.policy cimport Policy
from jungletable.core.kernel cimport Kernel
from jungletable.games.papua.rules.c_bits cimport lowest
from jungletable.games.papua.rules.kernel cimport PapuaKernel

cdef double WIN

cdef class Lookahead(Policy):
    cdef Evaluator evaluator
    cdef PapuaKernel trial

    cdef void rate(self, Kernel kernel, int count) noexcept nogil

cdef class Greedy(Policy):
    cdef PapuaKernel trial

    cdef void rate(self, Kernel kernel, int count) noexcept nogil
    cdef inline double lead(self, int seat) noexcept nogil
    cdef inline int squared_spaces(self, int seat) noexcept nogil
