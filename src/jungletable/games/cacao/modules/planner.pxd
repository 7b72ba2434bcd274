cimport cython

from jungletable.games.cacao.modules cimport c_stock_bits as field
from jungletable.games.cacao.modules.chocolate cimport cook, list_sales, sell_chocolate
from jungletable.games.cacao.modules.store cimport (
    FARMERS_HARVEST, farmers_cacao, harvest, room_in, sell
)
from jungletable.games.cacao.modules.watering cimport irrigate, most_steps_back
from jungletable.games.cacao.rules cimport c_bits as bits
from jungletable.games.cacao.rules.board cimport sort_range

cdef int CHOCMARKET, FIRST_MARKET, KITCHEN, LAST_MARKET, LAST_WATER_STEP, MARKET2, WATER, WATERING
cdef int CRIERS_PRICE, FEW_EDGES, MAX_SLOTS_SHIFT, STOPPED
cdef long long HASH_FACTOR
cdef int YIELD[16]

cdef bint changes_stock(int tile) noexcept nogil
cdef int list_uses(int tile, int workers, int stock, int* out) noexcept nogil
cdef int count_acting(int use) noexcept nogil
cdef int stock_after(int tile, int use, int stock, bint has_crier) noexcept nogil
cdef bint dominates(int stock, int other) noexcept nogil
cdef int key_of(int done, int stock) noexcept nogil

@cython.final
cdef class Planner:
    cdef int[16] edges, path, route
    cdef int results[190]
    cdef int edge_count, result_count, route_length, wanted, slots
    cdef bint has_crier, has_farmer

    cdef void copy_from(self, Planner other) noexcept nogil
    @cython.locals(tried=cython.int[32768])
    cdef void plan(self, int stock) noexcept nogil
    cdef void sort_edges(self) noexcept nogil
    @cython.locals(uses=cython.int[16])
    cdef void explore(self, int done, int stock, int depth, int* tried) noexcept nogil
    cdef bint is_wasteful(self, int tile, int workers, int use, int stock) noexcept nogil
    @cython.locals(own=int, most=int, edge=int, is_smaller=bint, is_same_tile=bint)
    cdef int next_smaller(self, int done, int index) noexcept nogil
    cdef bint is_new(self, int done, int stock, int* tried) noexcept nogil
    cdef bint was_tried(self, int done, int stock, int* tried) noexcept nogil
    cdef int slot_of(self, int key) noexcept nogil
    @cython.locals(kept=int)
    cdef void add_result(self, int stock, int depth) noexcept nogil
