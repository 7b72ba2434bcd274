cimport cython

from jungletable.core.encoder cimport Encoder
from jungletable.core.kernel cimport Kernel
from jungletable.games.cacao.rules cimport c_bits as bits
from jungletable.games.cacao.rules.kernel cimport CacaoKernel

cdef int FILL, FILLING, KEEP, OVERBUILD, PLACE, REVEAL, USE, WORKING
cdef int OWN, OTHERS, COLUMNS, TABLE, FREE, X, Y, OVERBUILT, NEW, OWNER, SIDES, ORIGIN
cdef int CREW, PENDING, OPEN, FACING, SIDE_PLANES, WAYS, FILLS, KEEPS, USES
cdef int STEP[4]
cdef int WORKERS[112]
cdef int[16] KIND, AMOUNT

cdef class CacaoEncoder(Encoder):
    cdef int column

    cdef void fill(self, Kernel kernel, int seat, unsigned char* out, Py_ssize_t at) noexcept nogil
    @cython.locals(row=Py_ssize_t)
    cdef inline void fill_table(
        self, CacaoKernel kernel, int seat, unsigned char* out, Py_ssize_t at
    ) noexcept nogil
    cdef inline void fill_squares(
        self, CacaoKernel kernel, int seat, unsigned char* out, Py_ssize_t at
    ) noexcept nogil
    @cython.locals(row=Py_ssize_t, opened=int, side=int, index=int)
    cdef inline void fill_square(
        self, CacaoKernel kernel, int square, int seat, unsigned char* out, Py_ssize_t at
    ) noexcept nogil
    cdef int action_of(self, Kernel kernel, int move) noexcept nogil
    cdef inline int number(self, CacaoKernel kernel, int verb, int what, int square) noexcept nogil
    cdef inline int square_at(self, CacaoKernel kernel, int column) noexcept nogil
    cdef int move_of(self, Kernel kernel, int action) noexcept nogil

cdef int side_towards(int step) noexcept nogil
