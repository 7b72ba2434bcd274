cimport cython

from jungletable.core.kernel cimport Kernel

cdef class Encoder:
    cdef int moves[2400]
    cdef Kernel seen
    cdef readonly int planes, columns, actions, outcomes

    cdef void fill(self, Kernel kernel, int seat, unsigned char* out, Py_ssize_t at) noexcept nogil
    cdef int action_of(self, Kernel kernel, int move) noexcept nogil
    cdef int move_of(self, Kernel kernel, int action) noexcept nogil
    cdef void observe(self, Kernel kernel, int seat, unsigned char* out, Py_ssize_t at) noexcept nogil
    cdef void mark(self, Kernel kernel, unsigned char* out, Py_ssize_t at) noexcept nogil
    cdef int legal_move(self, Kernel kernel, int action) noexcept nogil
    cpdef bytearray observed(self, Kernel kernel, int seat)
    cpdef bytearray marked(self, Kernel kernel, int seat)
    cpdef dict numbered(self, Kernel kernel)
    cpdef int move_for(self, Kernel kernel, int action)
