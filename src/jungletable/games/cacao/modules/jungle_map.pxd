cimport cython

@cython.final
cdef class JungleMap:
    cdef public int tiles[2]
    cdef public int tokens[4]
    cdef public int size
    cdef readonly int capacity

    cdef void copy_from(self, JungleMap other) noexcept nogil
    cdef void append(self, int tile) noexcept nogil
    cdef int take_front(self) noexcept nogil
    cdef int offered(self, int seat) noexcept nogil
    cdef void spend_token(self, int seat, int tile) noexcept nogil
