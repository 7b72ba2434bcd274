cimport cython

from jungletable.bots.expectimax.model cimport Model
from jungletable.bots.expectimax.nodes cimport Nodes
from jungletable.core.kernel cimport Kernel
from jungletable.core.rng cimport Rng

cdef class GameTree(Nodes):
    cdef int players
    cdef readonly Model model
    cdef Kernel root, kernel
    cdef Rng rng
    cdef double win_reward, point_reward
    cdef readonly long long iterations

    @cython.final
    cdef void clear(self, Kernel kernel) noexcept nogil
    @cython.final
    cdef double reward(self, int node, int seat) noexcept nogil
    @cython.final
    @cython.locals(total=double)
    cdef void add_outcomes(self, int node) noexcept nogil
    @cython.final
    @cython.locals(tops=cython.double[8], shape=int)
    cdef void add_choices(self, int node, int count, double window) noexcept nogil
    @cython.locals(index=int)
    cpdef list values_of(self, int node)
    cpdef double reward_of(self, int node, int seat)
