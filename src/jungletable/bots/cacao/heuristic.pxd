cimport cython

from jungletable.core.kernel cimport Kernel
from jungletable.games.cacao.rules cimport c_bits as bits
from jungletable.games.cacao.rules.kernel cimport CacaoKernel
from jungletable.bots.cacao.gain_values cimport GainValues
from jungletable.games.cacao.rules.temples cimport temple_prize

cdef int PLACING, FILLING, OVERBUILD, TEMPLE
cdef int BLOCKING, DENIAL, EACH_FILL, EMPTY, LAYING, OVERBUILDING, RIVAL, SAVING, TEMPLE_LEAD
cdef int GAINS[16]
cdef int SHAPE_OF_WAY[28]
cdef int STEP[4]
cdef int WORKERS[112]

cdef class Heuristic(GainValues):
    cdef int[8] each_worker, older
    cdef double extra[32]
    cdef int left

    cdef void rate(self, Kernel kernel, int count) noexcept nogil
    cdef inline void rate_moves(self, CacaoKernel kernel, int count) noexcept nogil
    cdef inline int rate_square(self, CacaoKernel kernel, int index, int count) noexcept nogil
    cdef inline double rate_fill(self, CacaoKernel kernel, int tile, int square) noexcept nogil
    cdef inline double best_filling(self, CacaoKernel kernel, int way, int opened) noexcept nogil
    cdef inline double best_with(
        self, CacaoKernel kernel, int way, int opened, int side, int choice
    ) noexcept nogil
    cdef inline double way_worth(self, int seat, int way, int unfilled, int choices) noexcept nogil
    cdef inline double scan_sides(self, CacaoKernel kernel, int square, int opened) noexcept nogil
    cdef inline void scan_empty(self, CacaoKernel kernel, int slot, int jungle) noexcept nogil
    cdef inline void scan_fill(
        self, CacaoKernel kernel, int side, int choice, int jungle
    ) noexcept nogil
    @cython.locals(facing=cython.int[4])
    cdef inline void scan_temple(
        self, CacaoKernel kernel, int slot, int temple, bint laid
    ) noexcept nogil
    cdef inline double temple_lead(self, CacaoKernel kernel, int* facing) noexcept nogil
