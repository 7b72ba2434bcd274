cimport cython

from jungletable.core.kernel cimport Kernel
from jungletable.core.rng cimport Rng
from jungletable.games.cacao.modules.emperor cimport Emperor
from jungletable.games.cacao.modules.jungle_map cimport JungleMap
from jungletable.games.cacao.modules.work cimport Work
from jungletable.games.cacao.rules cimport c_bits as bits
from jungletable.games.cacao.rules.kernel cimport CacaoKernel

cdef int CHANCE, OVER, BUILD, DRAW, FILL, GEM, HUT, KEEP, MAP, OVERBUILD, REVEAL, TAKE
cdef int BUILDING, DEALING, DEALING_HUTS, DRAWING, FILLING, FINISHED, PLACING, REFILLING
cdef int TAKING, WORKING, DISPLAY_SIZE, GEMMINE, NO_HUT, SHAMAN, CART, HUT_TILES

cdef class ModuleKernel(Work):
    cdef object own_box
    cdef readonly JungleMap map
    cdef readonly Emperor emperor

    cdef void copy_public(self, Kernel other) noexcept nogil
    cdef inline void copy_modules(self, ModuleKernel other) noexcept nogil
    cdef int chance_source(self) noexcept nogil
    cdef bint is_between_turns(self) noexcept nogil
    cdef void simplify(self) noexcept nogil
    cdef int score(self, int seat) noexcept nogil
    cdef inline int jungle_left(self) noexcept nogil
    cdef inline int overbuilds(self, int seat) noexcept nogil
    cdef inline bint has_move(self, int seat) noexcept nogil
    cdef int list_moves(self, int* out) noexcept nogil
    cdef inline int list_chances(self, int* out) noexcept nogil
    cdef int weight(self, int move) noexcept nogil
    @cython.locals(moves=cython.int[1024])
    cdef int random_move(self, Rng rng) noexcept nogil
    cdef void apply(self, int move) noexcept nogil
    cdef inline void apply_chance(self, int verb, int what) noexcept nogil
    cdef inline bint apply_work(self, int seat, int verb, int move) noexcept nogil
    cdef inline void lay(self, int verb, int tile, int square) noexcept nogil
    cdef inline void continue_loading(self) noexcept nogil
    cdef inline void show(self, int tile) noexcept nogil
    cdef inline void continue_filling(self) noexcept nogil
    cdef inline void continue_working(self, int seat, bint first) noexcept nogil
    cdef inline void end_turn(self) noexcept nogil
    cdef inline void continue_refilling(self) noexcept nogil
    cdef inline void start_turn(self) noexcept nogil
