cimport cython

from jungletable.bots.expectimax.game_tree cimport GameTree
from jungletable.bots.expectimax.hands cimport chance_of_none

cdef int CHANCE, ESTIMATED, SOLVED

cdef class Backup(GameTree):
    cdef double damping
    cdef double sums[8]

    @cython.final
    @cython.locals(solved=int, share=double)
    cdef void update(self, int node) noexcept nogil
    cdef inline void add(self, float* source, int node, double weight) noexcept nogil
    @cython.locals(covered=double, corrects=bint, is_complete=bint)
    cdef inline void average_outcomes(self, int node) noexcept nogil
    @cython.locals(bests=cython.int[8], rewards=cython.double[8], shape=int, top=int, seen=int)
    cdef inline void average_hands(self, int node) noexcept nogil
