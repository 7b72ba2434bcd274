cimport cython

cdef unsigned long long WORD, GOLDEN, MIX_ONE, MIX_TWO

@cython.final
cdef class Rng:
    cdef unsigned long long state, planned

    cdef void restart(self, unsigned long long seed, unsigned long long stream) noexcept nogil
    cdef unsigned long long next(self) noexcept nogil
    cdef int below(self, int limit) noexcept nogil
    cdef double uniform(self) noexcept nogil
