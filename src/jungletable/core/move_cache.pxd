cimport cython

@cython.final
cdef class MoveCache:
    cdef object make
    cdef int codes[32749]
    cdef list moves

    cdef object move(self, int code)
