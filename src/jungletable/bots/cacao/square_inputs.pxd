cimport cython

from jungletable.bots.cacao.seat_inputs cimport SeatInputs
from jungletable.games.cacao.modules.gems cimport count_colour, count_gems
from jungletable.games.cacao.modules.kernel cimport ModuleKernel
from jungletable.games.cacao.rules cimport c_bits as bits
from jungletable.games.cacao.rules.kernel cimport CacaoKernel

cdef int LAID, TEMPLE_RACE, MINE, REPLACED, FILL, EMPTY, OPPOSITE, KIND, FILLS
cdef int CHOCMARKET, GEMMINE, KITCHEN, LAST_MARKET, SUN, TEMPLE, WATER, WATERING, SHAMAN, ROADWORKER
cdef int TO_FILL, OVERBUILDING_NEAR
cdef int STEP[4]
cdef int WORKERS[112]

cdef class SquareInputs(SeatInputs):
    cdef int sides[4]
    cdef int states[16]

    cdef void list_inputs(self, CacaoKernel kernel) noexcept nogil
    cdef inline int count_overbuilds(self, CacaoKernel kernel, int seat) noexcept nogil
    @cython.locals(bars=int)
    cdef inline void note_states(self, CacaoKernel kernel, int seat) noexcept nogil
    @cython.locals(fills=int, kind=int, place=int)
    cdef inline void list_square(self, CacaoKernel kernel, int seat, int square, int at) noexcept nogil
    @cython.locals(race=int)
    cdef inline void list_laid(
        self, CacaoKernel kernel, int seat, int jungle, int replaced, int at
    ) noexcept nogil
    @cython.locals(lacking=int, colours=int)
    cdef inline void list_mine(self, ModuleKernel kernel, int seat, int jungle, int at) noexcept nogil
    @cython.locals(moves_next=int, rivals=int, tile=int)
    cdef inline void list_fill(self, CacaoKernel kernel, int seat, int jungle, int at) noexcept nogil
    @cython.locals(kind=int, lined=int)
    cdef inline int module_kind(self, ModuleKernel kernel, int seat, int square) noexcept nogil
