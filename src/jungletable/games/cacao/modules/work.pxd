cimport cython

from jungletable.games.cacao.modules cimport c_stock_bits as field
from jungletable.games.cacao.modules.gems cimport Gems, count_gems, list_handfuls, only_handful
from jungletable.games.cacao.modules.huts cimport Huts
from jungletable.games.cacao.modules.planner cimport Planner, changes_stock, list_uses, stock_after
from jungletable.games.cacao.modules.store cimport farmers_cacao
from jungletable.games.cacao.modules.tree cimport add_empty_edges, tree_gold
from jungletable.games.cacao.rules cimport c_bits as bits
from jungletable.games.cacao.rules.kernel cimport CacaoKernel

cdef int CRIER, FARMERS_HUT, FOREMAN, FARMER, KEEP, TAKE, USE, USE_BARS, USE_GEMS, TAKING, WORKING
cdef int CHOCMARKET, FIRST_MARKET, GEMMINE, MAX_SUNS, SUN, TREE, WATER, WATERING
cdef int STEP[4]
cdef int YIELD[16]

cdef class Work(CacaoKernel):
    cdef readonly Gems gems
    cdef readonly Huts huts
    cdef Planner planner
    cdef public int bars[4]
    cdef public int harvested
    cdef bint names_bars, names_water

    cdef inline int stock_of(self, int seat) noexcept nogil
    cdef inline void set_stock(self, int seat, int stock) noexcept nogil
    cdef inline void gather_work(self, int seat) noexcept nogil
    cdef inline bint asks_work(self, int seat) noexcept nogil
    @cython.locals(uses=cython.int[64], size=int)
    cdef inline int list_by_hand(self, int seat, int* out) noexcept nogil
    cdef inline bint use_by_hand(self, int seat, int move) noexcept nogil
    cdef inline void use_edge(self, int seat, int edge, int use) noexcept nogil
    cdef inline void pay_farmer(self, int seat) noexcept nogil
    @cython.locals(count=int)
    cdef inline void plan(self, int seat) noexcept nogil
    cdef inline int keep_move(self, int result) noexcept nogil
    cdef inline int list_keeps(self, int* out) noexcept nogil
    cdef inline int result_of(self, int move) noexcept nogil
    cdef inline bint keep_stock(self, int seat, int result) noexcept nogil
    @cython.locals(is_gift=bint, is_lost=bint, done=int, index=int)
    cdef inline void trade_towards(self, int seat, int result) noexcept nogil
    cdef inline int workers_at(self, int mine) noexcept nogil
    cdef inline bint asks_gems(self, int seat) noexcept nogil
    @cython.locals(handfuls=cython.int[64])
    cdef inline int list_takes(self, int* out) noexcept nogil
    cdef inline void take_gems(self, int seat, int mine, int handful) noexcept nogil

cdef int faced(int edge) noexcept nogil
