cimport cython

from jungletable.core.kernel cimport Kernel
from jungletable.games.cacao.rules cimport c_bits as bits
from jungletable.games.cacao.rules.board cimport Board
from jungletable.games.cacao.rules.temples cimport temple_prize
from jungletable.games.cacao.rules.trade cimport plan_trade

cdef int KEEP, USE, FIRST_MARKET, LAST_MARKET, WATER, SUN, TEMPLE
cdef int STORE_SIZE, MAX_SUNS, LAST_WATER_STEP
cdef int STEP[4]
cdef int WATER_VALUES[9]
cdef int WORKERS[112]
cdef int YIELD[16]

cdef class Villages(Kernel):
    cdef readonly Board board
    cdef public bint manual
    cdef public int[4] gold, cacao, sun, water, filled
    cdef public int placed, filled_count
    cdef int edges[16]
    cdef int edge_count
    cdef int gold_if_kept[6]

    @cython.final
    cdef void copy_villages(self, Villages other) noexcept nogil
    @cython.final
    cdef void gather_edges(self, int seat) noexcept nogil
    cdef inline void add_edge(self, int square, int side, int tile) noexcept nogil
    @cython.final
    cdef void drop_edge(self, int index) noexcept nogil
    @cython.final
    cdef bint must_choose(self, int seat) noexcept nogil
    @cython.final
    @cython.locals(reached=int, results=int)
    cdef bint work_unasked(self, int seat) noexcept nogil
    @cython.final
    @cython.locals(count=int)
    cdef int list_work(self, int seat, int* out) noexcept nogil
    cdef inline int usable(self, int edge, int cacao) noexcept nogil
    @cython.final
    cdef void use(self, int seat, int move) noexcept nogil
    @cython.final
    cdef void work_edge(self, int seat, int edge, int workers) noexcept nogil
    @cython.final
    cdef void keep(self, int seat, int kept) noexcept nogil
    @cython.final
    @cython.locals(rest=cython.int[16], gold=cython.int[6])
    cdef void work_towards(self, int seat, int final_gold, int kept) noexcept nogil
    @cython.final
    @cython.locals(workers=cython.int[4])
    cdef int temple_gold(self, int seat) noexcept nogil
    cdef int score(self, int seat) noexcept nogil
    cdef int winner_bits(self) noexcept nogil
