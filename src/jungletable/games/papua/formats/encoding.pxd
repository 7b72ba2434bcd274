cimport cython

from jungletable.core.encoder cimport Encoder
from jungletable.core.kernel cimport Kernel
from jungletable.games.papua.rules.c_bits cimport FIRST_SHIFT, LAST_MASK, SINGLE, lowest
from jungletable.games.papua.rules.kernel cimport PapuaKernel

cdef int ISLANDERS, PASS, ROLL, DIE, TURN, FIRST_SEAT

cdef class PapuaEncoder(Encoder):
    cdef unsigned char ground[384]
    cdef int longest

    cdef void fill(self, Kernel kernel, int seat, unsigned char* out, Py_ssize_t at) noexcept nogil
    @cython.locals(row=Py_ssize_t, index=Py_ssize_t, owner=int, potted=int)
    cdef inline void fill_planes(
        self, PapuaKernel kernel, int seat, unsigned char* out, Py_ssize_t at
    ) noexcept nogil
    cdef int action_of(self, Kernel kernel, int move) noexcept nogil
    cdef int move_of(self, Kernel kernel, int action) noexcept nogil
