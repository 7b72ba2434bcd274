cimport cython

from jungletable.games.cacao.rules cimport c_bits as bits
from jungletable.games.cacao.rules.kernel cimport CacaoKernel

cdef int PILE, DISPLAY, SUPPLY, FREE_BESIDE, FREE_BETWEEN, SEATS, SEAT_INPUTS, LATE, MAX_FEATURES
cdef int CACAO, SUN, WATER, LEFT, HAND, STRONG, WAITING, TEMPLE, COVER, COVER_BETWEEN
cdef int KIND[16]
cdef int STEP[4]
cdef int WORKERS[112]

cdef int list_inputs(CacaoKernel kernel, int first, int* out) noexcept nogil
cdef int add(int* out, int count, int feature) noexcept nogil
cdef int seat_base(CacaoKernel kernel, int first, int seat) noexcept nogil
cdef int list_village(CacaoKernel kernel, int seat, int base, int* out, int count) noexcept nogil
@cython.locals(facing=cython.int[4])
cdef int list_temples(CacaoKernel kernel, int first, int* out, int count) noexcept nogil
cdef int list_free(CacaoKernel kernel, int square, int* out, int count) noexcept nogil
@cython.locals(covers=bint)
cdef int list_laid(
    CacaoKernel kernel, int square, int seat, int base, int* out, int count
) noexcept nogil
