cimport cython

from jungletable.games.cacao.rules cimport c_bits as bits
from jungletable.games.cacao.rules.villages cimport Villages

cdef int EMPEROR, FAVOUR

@cython.final
cdef class Emperor:
    cdef public int square

    cdef int host(self, Villages table) noexcept nogil
    cdef bint is_in_line(self, int square) noexcept nogil
    cdef void pay(self, Villages table, int square) noexcept nogil
