cimport cython

from jungletable.bots.nn cimport c_widths as widths
from jungletable.bots.nn.c_vectors cimport add_rows, as_floats, dense, dots, pool
from jungletable.bots.nn.inputs cimport Inputs

cdef int BAG_SIZE, TABLES_BAG, ZEROS, TABLE, ITEM, SIDE, HIDDEN, PEERS, SIDES, SEATS
cdef int POOLED, SUMMARY, OUTPUT, SEAT

@cython.final
cdef class Network:
    cdef object buffer
    cdef float* weights
    cdef int bags, items, summary, peers, output, sides
    cdef float work[2976]  # SEATS + MAX_SEATS * SEAT

    @cython.locals(seat=int, at=int, first=int, unit=int)
    cdef void run(self, Inputs inputs, int players) noexcept nogil
    @cython.locals(part=int, column=int)
    cdef inline void add_bag(self, Inputs inputs, int bag, int start, int out) noexcept nogil
    cdef inline void add_items(
        self, Inputs inputs, int first, int stop, int start, int out
    ) noexcept nogil
    @cython.locals(unit=int, level=float)
    cdef inline void compare(self, int seat, int players) noexcept nogil
    cdef double read(self, int seat, int output) noexcept nogil
    @cython.locals(side=int)
    cdef void rate_sides(self, Inputs inputs, int seat, int first) noexcept nogil
    cdef double side_rating(self, int side, int workers) noexcept nogil

@cython.locals(power=double)
cdef double exp(double x) noexcept nogil
