cimport cython

from jungletable.games.cacao.rules cimport c_bits as bits

cdef int TEMPLE
cdef int STEP[4]
cdef int WORKERS[112]

@cython.final
cdef class Board:
    cdef unsigned char cells[12288]
    cdef int free[180]
    cdef int temples[5]
    cdef int[60] coverable, covered
    cdef int coverable_count[4]
    cdef int start, stop, free_count, temple_count, covered_count

    cdef void copy_from(self, Board other) noexcept nogil
    cdef inline void widen(self, int square) noexcept nogil
    cdef void lay_jungle(self, int square, int tile) noexcept nogil
    cdef void lay_workers(self, int square, int seat, int way) noexcept nogil
    cdef void cover(self, int square, int seat, int way) noexcept nogil
    cdef int open_sides(self, int square) noexcept nogil
    cdef inline int is_open(self, int square, int neighbours) noexcept nogil
    cdef void count_facing(self, int square, int* counts) noexcept nogil
    @cython.locals(count=int)
    cdef int count_free(self, int square) noexcept nogil
    cdef int list_own(self, int seat, int* out) noexcept nogil
    cdef void sort_lists(self) noexcept nogil
    @cython.locals(counts=cython.int[4])
    cpdef list facing(self, int square)

cdef void sort_range(int* items, int start, int stop) noexcept nogil
