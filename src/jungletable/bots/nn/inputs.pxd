cimport cython

from jungletable.bots.nn.c_vectors cimport as_ints

cdef int BAG

@cython.final
cdef class Inputs:
    cdef readonly int item_size
    cdef object bag_buffer, item_buffer
    cdef int* bags
    cdef int* items
    cdef readonly int[7] bag_sizes, item_ends

    cdef void clear(self) noexcept nogil
    cdef void add(self, int bag, int row) noexcept nogil
