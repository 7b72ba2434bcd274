cimport cython

from jungletable.bots.nn.inputs cimport Inputs
from jungletable.games.cacao.modules.huts cimport count_longest_line
from jungletable.games.cacao.modules.kernel cimport ModuleKernel
from jungletable.games.cacao.rules cimport c_bits as bits
from jungletable.games.cacao.rules.kernel cimport CacaoKernel

cdef int PLAYERS, JUNGLE_LEFT, PILE, MAP, SUPPLY, MASK, TURNS, CACAO, BARS, WATER, SUNS
cdef int UNPLAYED, HAND, DISPLAY, TOKENS, TEMPLE, WAITING, HUT, GOLD, LINE, GEMS, HOST
cdef int TABLE, GEMMINE, NO_HUT, ROADWORKER
cdef int STEP[4]
cdef int WORKERS[112]

cdef class SeatInputs:
    cdef readonly Inputs inputs
    cdef bint has_modules
    cdef int jungle_left
    cdef int facing[4]
    cdef int most, second, room

    @cython.locals(players=int)
    cdef void list_bags(self, CacaoKernel kernel) noexcept nogil
    @cython.locals(slot=int, known=int, moves_next=int)
    cdef inline void list_seat(self, CacaoKernel kernel, int seat) noexcept nogil
    @cython.locals(own=cython.int[15], waiting=cython.int[3], kind=int)
    cdef inline void list_waiting(self, CacaoKernel kernel, int seat) noexcept nogil
    @cython.locals(for_sale=bint, colours=int, gems=int, stage=int)
    cdef inline void list_modules(self, ModuleKernel kernel) noexcept nogil
    @cython.final
    cdef void scan_temple(self, CacaoKernel kernel, int square, int seat) noexcept nogil
