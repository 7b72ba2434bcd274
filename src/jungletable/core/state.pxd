from jungletable.core.kernel cimport Kernel, list_codes, play_code

cdef int CHANCE, OVER

cdef class State:
    cdef readonly object _game
    cdef readonly Kernel _kernel
    cdef dict _moves, _codes
    cdef object __weakref__

    cpdef int _code(self, move) except -1
