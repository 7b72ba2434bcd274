cimport cython

from jungletable.games.cacao.rules cimport c_bits as bits
from jungletable.games.cacao.rules.villages cimport Villages

cdef int TREE, EMPTY_EDGE_GOLD
cdef int STEP[4]
cdef int WORKERS[112]

cdef int tree_gold(int workers, int used) noexcept nogil
@cython.locals(is_new=bint, is_active=bint)
cdef void add_empty_edges(Villages table, int seat) noexcept nogil
