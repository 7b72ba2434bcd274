cimport cython

from jungletable.games.cacao.formats.encoding cimport side_towards
from jungletable.games.cacao.modules cimport c_stock_bits as field
from jungletable.games.cacao.modules.kernel cimport ModuleKernel
from jungletable.games.cacao.rules cimport c_bits as bits

cdef int BUILD, DRAW, FILL, GEM, HUT, KEEP, MAP, REVEAL, TAKE, USE_BARS, USE_GEMS, GEMMINE
cdef int WAYS, FILL_TILES, EDGE_USES, TAKE_HANDFULS
cdef int FILLS, KEEPS, TAKES, BUILDS, USES, REVEALS, HUTS, GEMS
cdef int STEP[4]
cdef int HANDFUL_NUMBER[2401]

cdef int action_number(ModuleKernel kernel, int move) noexcept nogil
@cython.locals(low=int, high=int, middle=int)
cdef int column_of(ModuleKernel kernel, int square) noexcept nogil
cdef int fill_number(ModuleKernel kernel, int verb, int tile) noexcept nogil
cdef int keep_number(int what) noexcept nogil
cdef int use_number(ModuleKernel kernel, int move) noexcept nogil
