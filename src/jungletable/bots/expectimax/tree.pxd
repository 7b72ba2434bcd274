cimport cython
from libc.math cimport sqrt

from jungletable.bots.expectimax.backup cimport Backup
from jungletable.bots.expectimax.hands cimport chance_of_none, sample_shapes
from jungletable.core.kernel cimport Kernel

cdef int CHANCE, OVER, ESTIMATED, SOLVED, ANY_SHAPE
cdef double UNTRIED_HANDS

@cython.final
cdef class Tree(Backup):
    cdef int at, root_width
    cdef bint full_width
    cdef double exploration, widening, window, max_window

    cdef void go_to(self, int node) noexcept nogil
    cdef int make_node(self, int parent, int move) noexcept nogil
    cdef void make_root(self, Kernel kernel) noexcept nogil
    cdef void try_edge(self, int node, int edge) noexcept nogil
    cdef void list_choices(self, int node, double window, double noise) noexcept nogil
    @cython.locals(seen=int, wanted=bint)
    cdef void try_first(self, int node) noexcept nogil
    cdef void open(self, int node) noexcept nogil
    @cython.locals(best=int, top=double, urgency=double)
    cdef int pick_outcome(self, int node) noexcept nogil
    @cython.locals(best=int, untried=int, rank=int, top=double, floor=double, urgency=double)
    cdef int pick_choice(self, int node, int shapes) noexcept nogil
    @cython.locals(node=int, edge=int, shapes=int)
    cdef void descend(self) noexcept nogil
    cdef void search(self, long long stop) noexcept nogil
    @cython.locals(node=int, kept=int, edge=int, index=int)
    cpdef void start(self, Kernel kernel, object moves=*, double noise=*)
    cpdef list estimate(self, Kernel kernel)
    cpdef bint run(self, long long stop)
    cpdef bint is_solved(self, int node)
    cpdef bint ends_turn(self, int node)
    @cython.locals(edge=int)
    cpdef dict children_of(self, int node)
    @cython.locals(edge=int, child=int, best=int, top=double, reward=double)
    cpdef tuple best_of(self, int node)
