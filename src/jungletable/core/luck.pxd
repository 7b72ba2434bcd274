cimport cython

from jungletable.core.kernel cimport Kernel
from jungletable.core.rng cimport Rng

@cython.final
cdef class Luck:
    cdef Rng rng
    cdef unsigned long long sources[8]

    cdef void restart(self, unsigned long long seed, unsigned long long game) noexcept nogil
    cdef int outcome(self, Kernel kernel) noexcept nogil
    cpdef int chance_move(self, Kernel kernel)
