from jungletable.core.kernel cimport Kernel

cdef class Policy:
    cdef int moves[2400]
    cdef double ratings[2400]

    cdef void rate(self, Kernel kernel, int count) noexcept nogil
    cdef int best_index(self, int count) noexcept nogil
    cdef int best_move(self, Kernel kernel) noexcept nogil
    cpdef dict move_ratings(self, Kernel kernel)
