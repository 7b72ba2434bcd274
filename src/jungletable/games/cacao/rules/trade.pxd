cimport cython

from jungletable.games.cacao.rules cimport c_bits as bits

cdef int UNREACHED, FIRST_MARKET, LAST_MARKET, STORE_SIZE
cdef int YIELD[16]

cdef void plan_trade(int* edges, int count, int cacao, int* gold) noexcept nogil

# One owner has at most 13 active edges: 4 on the new tile and 3 round each of 3 filled squares.
@cython.locals(best=cython.short[49152])
cdef void try_every_order(int* edges, int count, int cacao, int* gold) noexcept nogil
