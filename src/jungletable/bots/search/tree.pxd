cimport cython
from libc.math cimport exp, sqrt

from jungletable.bots.guide cimport Guide
from jungletable.core.kernel cimport Kernel
from jungletable.core.chance_streams cimport ChanceStreams

cdef int CHANCE, OVER, MAX_NODES, MAX_EDGES, MAX_DEPTH, BRANCHES, RIPE, NONE

@cython.final
cdef class Tree:
    cdef Kernel root, work
    cdef Guide guide
    cdef ChanceStreams luck
    cdef unsigned long long seed
    cdef int node_count, edge_count
    cdef int node_key[32768]
    cdef int node_next[32768]
    cdef int node_first[32768]
    cdef int node_edges[32768]
    cdef long long node_visits[32768]
    cdef int move[131072]
    cdef int child[131072]
    cdef long long visits[131072]
    cdef float prior[131072]
    cdef double total[131072]
    cdef int path[64]
    cdef int path_seat[64]
    cdef double sums[14]

    cpdef list sample(self, int edge, int count)
    cdef void simulate(self, int edge) noexcept nogil
    cdef int pass_chance(self) noexcept nogil
    cdef int descend(self, int edge, int key) noexcept nogil
    cdef int select(self, int node) noexcept nogil
    cdef void add_node(self, int edge, int key) noexcept nogil
    cdef void branch(self, int node) noexcept nogil
    cdef void add_edge(self, int move, double prior) noexcept nogil
