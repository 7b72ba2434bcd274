cimport cython

from jungletable.bots.cacao.modules.gain_values cimport GainValues
from jungletable.games.cacao.modules.kernel cimport ModuleKernel
from jungletable.games.cacao.modules.tree cimport tree_gold
from jungletable.games.cacao.rules cimport c_bits as bits
from jungletable.games.cacao.rules.temples cimport temple_prize

cdef int HERMIT, MONK, GEMMINE, MINE1, MINE2, TEMPLE, TREE
cdef int EMPTY, RIVAL, DENIAL, BLOCKING, LAYING, TEMPLE_LEAD, EACH_FILL, IDLE
cdef long long GAINS[16]
cdef int STEP[4]
cdef int WORKERS[112]
cdef int YIELD[16]

cdef class SquareValues(GainValues):
    cdef int choices[4]
    cdef int choice_count
    cdef long long[16] each_worker, older
    cdef double extra[80]

    cdef inline void list_choices(self, ModuleKernel kernel) noexcept nogil
    @cython.locals(denied=cython.longlong, tile=int, face_up=int)
    cdef inline double scan_sides(self, ModuleKernel kernel, int square, int opened) noexcept nogil
    cdef inline void scan_tile(
        self, ModuleKernel kernel, int slot, int tile, int older, double base
    ) noexcept nogil
    cdef inline double own_worth(
        self, ModuleKernel kernel, int seat, int tile, int workers
    ) noexcept nogil
    cdef inline void scan_empty(self, ModuleKernel kernel, int slot, int jungle) noexcept nogil
    cdef inline void scan_fill(
        self, ModuleKernel kernel, int side, int choice, int jungle
    ) noexcept nogil
    @cython.locals(facing=cython.int[4])
    cdef inline void scan_temple(
        self, ModuleKernel kernel, int slot, int temple, bint laid
    ) noexcept nogil

cdef double temple_lead(ModuleKernel kernel, int* facing) noexcept nogil
