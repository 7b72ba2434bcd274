cimport cython

from jungletable.bots.nn.c_vectors cimport as_floats, as_ints

cdef int SPARE_NODES, SPARE_EDGES

cdef class Nodes:
    cdef dict buffers
    cdef int node_count, edge_count, node_capacity, edge_capacity
    cdef int *parents
    cdef int *moves
    cdef int *actors
    cdef int *visits
    cdef int *flags
    cdef int *firsts
    cdef int *stops
    cdef int *hands
    cdef float *values
    cdef float *estimates
    cdef int *edge_moves
    cdef int *edge_shapes
    cdef int *children
    cdef float *priors

    @cython.final
    cdef bint has_room(self) noexcept nogil
    @cython.final
    cdef bint make_room(self)
    @cython.final
    cdef int add_node(self, int parent, int move, int actor) noexcept nogil
    @cython.final
    cdef void add_edge(self, int node, int move, int shape, float prior) noexcept nogil
    @cython.final
    cdef void set_hand(self, int node, long long hand) noexcept nogil
    @cython.final
    @cython.locals(high=cython.longlong, low=cython.uint)
    cdef long long hand_of(self, int node) noexcept nogil
