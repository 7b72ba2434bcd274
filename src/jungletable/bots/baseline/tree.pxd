cimport cython
from libc.math cimport exp, sqrt

from jungletable.bots.agent cimport Agent
from jungletable.bots.evaluator cimport Evaluator
from jungletable.bots.policy cimport Policy
from jungletable.core.kernel cimport Kernel
from jungletable.core.chance_streams cimport ChanceStreams

cdef int CHANCE, OVER, MAX_NODES, MAX_EDGES, MAX_DEPTH, BRANCHES, EXPAND_AFTER, NONE
cdef unsigned long long WORD, MULTIPLIER

cdef unsigned long long mixed(unsigned long long key, int number) noexcept nogil

@cython.final
cdef class Tree:
    cdef Kernel root, work
    cdef Agent agent
    cdef Policy policy
    cdef Evaluator evaluator
    cdef int horizon
    cdef bint stratified, grows_tree
    cdef double temperature, exploration
    cdef ChanceStreams streams
    cdef unsigned long long seed
    cdef int node_count, edge_count
    cdef unsigned long long node_key[32768]
    cdef int[32768] node_next, node_first, node_edges
    cdef long long node_visits[32768]
    cdef int[131072] move, child
    cdef long long visits[131072]
    cdef float prior[131072]
    cdef double total[131072]
    cdef int[64] path, path_seat
    cdef double rewards, squares

    cpdef tuple sample(self, int edge, int count)
    cdef void simulate(self, int edge) noexcept nogil
    @cython.locals(key=cython.ulonglong)
    cdef unsigned long long play_chance(self) noexcept nogil
    cdef int descend(self, int edge, unsigned long long key) noexcept nogil
    cdef int select(self, int node) noexcept nogil
    cdef void add_node(self, int edge, unsigned long long key) noexcept nogil
    cdef void expand(self, int node) noexcept nogil
    cdef void add_edge(self, int move, double prior) noexcept nogil
