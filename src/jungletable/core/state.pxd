cimport cython

from jungletable.core.kernel cimport Kernel, list_codes, play_code
from jungletable.core.move_cache cimport MoveCache

cdef int CHANCE, OVER

cdef class State:
    cdef readonly object _game
    cdef readonly Kernel _kernel
    cdef MoveCache _cache
    cdef dict _codes
    cdef object __weakref__

    cpdef int _code(self, move) except -1

@cython.locals(codes=cython.int[2400], index=int)
cdef list listed(Kernel kernel, MoveCache cache)
