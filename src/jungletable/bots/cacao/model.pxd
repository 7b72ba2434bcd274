cimport cython

from jungletable.bots.cacao.square_inputs cimport SquareInputs
from jungletable.bots.expectimax.hands cimport with_draws, with_tiles
from jungletable.bots.expectimax.model cimport Model
from jungletable.bots.nn.network cimport exp
from jungletable.bots.policy cimport Policy
from jungletable.core.kernel cimport Kernel
from jungletable.core.rng cimport Rng
from jungletable.games.cacao.modules.kernel cimport ModuleKernel
from jungletable.games.cacao.rules cimport c_bits as bits
from jungletable.games.cacao.rules.kernel cimport CacaoKernel

cdef int CHANCE, OVER, DRAW, PLACING, REFILLING, DEALING_HUTS
cdef int POINTS, SHARPNESS, LOGIT, HEURISTIC, SHAPES, SQUARES_AT_ONCE
cdef double POINT_SCALE, LOGIT_PER_POINT
cdef int SHAPE_OF_WAY[28]
cdef int WORKERS[112]

cdef class CacaoModel(Model):
    cdef SquareInputs lister
    cdef Policy heuristic
    cdef Rng rng

    cdef void play(self, Kernel kernel, int move) noexcept nogil
    cdef inline void show_tile(self, CacaoKernel kernel, int move) noexcept nogil
    cdef void skip_chance(self, Kernel kernel) noexcept nogil
    cdef inline bint is_loading(self, Kernel kernel) noexcept nogil
    cdef inline void draw_unseen(self, CacaoKernel kernel) noexcept nogil
    cdef bint estimate(self, Kernel kernel) noexcept nogil
    @cython.locals(sharpness=double)
    cdef inline void ask_network(self, CacaoKernel kernel) noexcept nogil
    cdef inline int count_hidden(self, CacaoKernel kernel) noexcept nogil
    cdef long long hidden_hand(self, Kernel kernel) noexcept nogil
    @cython.locals(hand=cython.longlong)
    cdef inline long long describe_hand(self, CacaoKernel kernel) noexcept nogil
    cdef bint starts_turn(self, Kernel kernel) noexcept nogil
    cdef int list_choices(self, Kernel kernel) noexcept nogil
    @cython.locals(ways=cython.int[28], way_count=int, count=int, size=int, prior=double)
    @cython.locals(is_hidden=bint, trust=double, start=int, stop=int, squares=int)
    cdef inline int list_placements(self, CacaoKernel kernel) noexcept nogil
    @cython.locals(move=int, index=int)
    cpdef list describe(self, CacaoKernel kernel, list moves)
