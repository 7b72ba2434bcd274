cimport cython

from jungletable.core.kernel cimport Kernel
from jungletable.core.rng cimport Rng

cdef unsigned long long WORD
cdef unsigned long long STRIDES[16]

@cython.final
cdef class ChanceStreams:
    cdef Rng rng
    cdef unsigned long long sources[8]
    cdef int drawn[8]
    cdef unsigned long long seed, game

    cdef void restart(self, unsigned long long seed, unsigned long long game) noexcept nogil
    cdef void stratify(self) noexcept nogil
    cdef int outcome(self, Kernel kernel) noexcept nogil
    cpdef int chance_move(self, Kernel kernel)
