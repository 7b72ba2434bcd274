cimport cython
from libc.math cimport sqrt

from jungletable.bots.mcts.rollouts cimport Rollouts
from jungletable.core.kernel cimport Kernel

cdef int CHANCE, OVER

@cython.final
cdef class Tree(Rollouts):
    cdef double exploration, prior_visits
    cdef int plan_visits
    cdef public list alive

    @cython.locals(node=int, edge=int, index=int, mean=double)
    cdef void simulate(self, int plan) noexcept nogil
    cdef int make_node(self, int parent, int move) noexcept nogil
    cdef void open(self, int node) noexcept nogil
    @cython.locals(move=int, edge=int)
    cdef int pick_outcome(self, int node) noexcept nogil
    @cython.locals(best=int, top=double, offset=double, visits=double, total=double)
    @cython.locals(bonus=double, urgency=double, shapes=int, seat=int)
    cdef int pick_move(self, int node) noexcept nogil
    @cython.locals(node=int, index=int, move=int)
    cpdef void start(self, Kernel kernel, object plans)
    @cython.locals(plan=int)
    cpdef bint run(self, long long stop)
