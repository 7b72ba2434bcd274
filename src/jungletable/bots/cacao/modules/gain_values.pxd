cimport cython

from jungletable.bots.policy cimport Policy
from jungletable.games.cacao.modules.gems cimport count_colour
from jungletable.games.cacao.modules.kernel cimport ModuleKernel

cdef int CRIER, FARMER, FOUNTAIN, SHAMAN, TRADER, CHOCMARKET, WATERING
cdef int BAR_PRICE, LAST_WATER_STEP, MAX_SUNS, STORE_SIZE
cdef int FIELD_MASK, SELL2, SELL3, SELL4, STEPS, SUNS, STEPS_BACK, COOKS, BAR_SELLERS
cdef int CACAO, CACAO_LATE, WATER_STEP, SUN_TOKEN, BAR, BAR_LATE, STEP_TO_SPEND, GEM_SET
cdef int TOKEN, HUT, HUT_COST
cdef int COST[14]
cdef int STEP[4]
cdef int WATER_VALUES[9]

cdef class GainValues(Policy):
    cdef double weights[128]
    cdef double store[144]
    cdef double water[36]
    cdef double suns[16]
    cdef int left[4]
    cdef bint has_buyer, has_watering

    cdef inline void tabulate(self, ModuleKernel kernel, bint placing) noexcept nogil
    @cython.locals(bars=int)
    cdef inline void tabulate_store(self, ModuleKernel kernel, int seat, int left) noexcept nogil
    cdef inline void tabulate_water(self, ModuleKernel kernel, int seat, int left) noexcept nogil
    cdef inline void tabulate_suns(self, ModuleKernel kernel, int seat, int left) noexcept nogil
    cdef inline double stock_worth(self, ModuleKernel kernel, int seat) noexcept nogil
    @cython.locals(suns=int, reached=int, back=int, harvest=int, cacao=int, cooked=int)
    cdef inline double gains_worth(
        self, ModuleKernel kernel, int seat, long long gains
    ) noexcept nogil
    @cython.locals(sold=int, at_two=int, at_three=int, at_four=int, seller=int, price=int)
    cdef inline double sales_worth(
        self, ModuleKernel kernel, int seat, long long gains, int cacao, int cooked
    ) noexcept nogil
    @cython.locals(colours=int)
    cdef inline double gems_worth(self, ModuleKernel kernel, int seat, int* held) noexcept nogil
    @cython.locals(held=cython.int[4], offered=cython.int[4], best=int)
    cdef inline double handful_worth(
        self, ModuleKernel kernel, int seat, int handful, int most
    ) noexcept nogil
    cdef inline double token_worth(self, ModuleKernel kernel, int seat) noexcept nogil
    cdef inline double hut_promise(self, int seat, int hut) noexcept nogil

cdef bint is_in_reach(ModuleKernel kernel, int tile) noexcept nogil
