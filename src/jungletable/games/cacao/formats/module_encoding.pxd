cimport cython

from jungletable.core.encoder cimport Encoder
from jungletable.core.kernel cimport Kernel
from jungletable.games.cacao.formats.module_actions cimport action_number, keep_number
from jungletable.games.cacao.modules cimport c_stock_bits as field
from jungletable.games.cacao.modules.gems cimport count_colour
from jungletable.games.cacao.modules.kernel cimport ModuleKernel
from jungletable.games.cacao.rules cimport c_bits as bits

cdef int BUILDING, FILLING, TAKING, WORKING, GEMMINE, IN_SUPPLY, NO_HUT, COLUMNS, TILE_WIDTH
cdef int TABLE, FACE_UP, SEATS, RESULTS, FREE, X, Y, OVERBUILT, NEW, EMPEROR, IN_LINE, OWNER, SIDES
cdef int CREW, PENDING, OPEN, FILLED, FACING, GEMS, SIDE_PLANES
cdef int STEP[4]
cdef int WORKERS[112]
cdef int[16] KIND, AMOUNT
cdef int MASK_KIND[7]

cdef class ModuleEncoder(Encoder):
    cdef int options[10]

    cdef int action_of(self, Kernel kernel, int move) noexcept nogil
    cdef int legal_move(self, Kernel kernel, int action) noexcept nogil
    cdef void fill(self, Kernel kernel, int seat, unsigned char* out, Py_ssize_t at) noexcept nogil
    @cython.locals(row=Py_ssize_t)
    cdef inline void fill_facts(
        self, ModuleKernel kernel, int seat, unsigned char* out, Py_ssize_t at
    ) noexcept nogil
    cdef inline void fill_table(
        self, ModuleKernel kernel, int seat, unsigned char* out, Py_ssize_t at
    ) noexcept nogil
    @cython.locals(column=int, count=int, index=int)
    cdef inline void fill_squares(
        self, ModuleKernel kernel, int seat, unsigned char* out, Py_ssize_t at
    ) noexcept nogil

cdef void fill_seat(ModuleKernel kernel, int seat, unsigned char* out, Py_ssize_t at) noexcept nogil
cdef void fill_masks(ModuleKernel kernel, int owner, unsigned char* out, Py_ssize_t at) noexcept nogil
cdef void fill_tile(int tile, unsigned char* out, Py_ssize_t at) noexcept nogil
cdef void fill_gems(int handful, unsigned char* out, Py_ssize_t at, int stride) noexcept nogil
@cython.locals(row=Py_ssize_t, opened=int, side=int)
cdef void fill_square(
    ModuleKernel kernel, int square, int seat, unsigned char* out, Py_ssize_t at
) noexcept nogil
@cython.locals(side=int, index=int)
cdef void fill_turn(ModuleKernel kernel, int square, unsigned char* out, Py_ssize_t at) noexcept nogil
