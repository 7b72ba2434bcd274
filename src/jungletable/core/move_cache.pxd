cimport cython

@cython.final
cdef class MoveCache:
    cdef object make
    cdef int codes[16381]
    cdef list moves

    cdef object move(self, int code)
