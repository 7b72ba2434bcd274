cimport cython

from jungletable.bots.cacao.modules.square_values cimport SquareValues
from jungletable.core.kernel cimport Kernel
from jungletable.games.cacao.modules cimport c_stock_bits as field
from jungletable.games.cacao.modules.kernel cimport ModuleKernel
from jungletable.games.cacao.rules cimport c_bits as bits

cdef int FOREMAN, NO_HUT, SHAMAN, TEMPLE, FILLING, PLACING
cdef int BUILD, FILL, KEEP, MAP, OVERBUILD, TAKE, USE_GEMS, SAVING, OVERBUILDING, EMPEROR
cdef int SHAPE_OF_WAY[28]
cdef int STEP[4]
cdef int WORKERS[112]

cdef class ModuleHeuristic(SquareValues):
    cdef int crews[4]

    cdef void rate(self, Kernel kernel, int count) noexcept nogil
    cdef inline void rate_moves(self, ModuleKernel kernel, int count) noexcept nogil
    cdef inline double rate_choice(self, ModuleKernel kernel, int move) noexcept nogil
    cdef inline int rate_square(self, ModuleKernel kernel, int index, int count) noexcept nogil
    cdef inline double emperor_worth(self, ModuleKernel kernel, int square) noexcept nogil
    cdef inline double rate_fill(
        self, ModuleKernel kernel, int verb, int tile, int square
    ) noexcept nogil
    @cython.locals(gains=cython.longlong, slot=int)
    cdef inline double way_worth(
        self, ModuleKernel kernel, int square, int way, int opened, int laid
    ) noexcept nogil
    @cython.locals(has_token=bint, choice=int, more=cython.longlong)
    cdef inline double best_filling(
        self, ModuleKernel kernel, int opened, int used, long long gains
    ) noexcept nogil

cdef int count_bits(int four) noexcept nogil
