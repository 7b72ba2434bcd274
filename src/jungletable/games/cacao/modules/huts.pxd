cimport cython

from jungletable.games.cacao.rules cimport c_bits as bits
from jungletable.games.cacao.rules.villages cimport Villages

cdef int BUILD, BUILDER, FOUNTAIN, HERMIT, MONK, NO_HUT, ROADWORKER, TRADER
cdef int FOUNTAIN_BONUS, HUT_TILES, LAST_WATER_STEP
cdef int STEP[4]
cdef int WORKERS[112]
cdef int[14] COST, FIXED_BONUS
cdef int FACES[24]

@cython.final
cdef class Huts:
    cdef public int supply[14]
    cdef public int owned[4]
    cdef public int dealt

    cdef void copy_from(self, Huts other) noexcept nogil
    cdef int face(self, int side) noexcept nogil
    cdef bint deal(self, int hut) noexcept nogil
    cdef bint owns(self, int seat, int hut) noexcept nogil
    cdef bint can_build(self, int seat, int gold) noexcept nogil
    cdef int list_builds(self, int seat, int gold, int* out) noexcept nogil
    cdef int build(self, int seat, int hut) noexcept nogil
    @cython.locals(hut=int)
    cdef int score(self, Villages table, int seat) noexcept nogil
    @cython.locals(others=int)
    cdef int bonus(self, Villages table, int seat, int hut) noexcept nogil
    @cython.locals(for_builder=bint)
    cdef int gain(self, Villages table, int seat, int hut) noexcept nogil

@cython.locals(own=cython.int[15])
cdef int count_idle_workers(Villages table, int seat) noexcept nogil
@cython.locals(own=cython.int[15], in_row=int, in_column=int, longest=int)
cdef int count_longest_line(Villages table, int seat) noexcept nogil
@cython.locals(facing=cython.int[4], faced=int)
cdef int count_temples_faced(Villages table, int seat) noexcept nogil
