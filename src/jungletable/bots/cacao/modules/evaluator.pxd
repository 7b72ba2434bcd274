cimport cython
from libc.math cimport sqrt

from jungletable.bots.cacao.evaluators cimport ScoreEvaluator
from jungletable.bots.cacao.modules.gain_values cimport GainValues
from jungletable.core.kernel cimport Kernel
from jungletable.games.cacao.modules.kernel cimport ModuleKernel
from jungletable.games.cacao.rules cimport c_bits as bits

cdef int OVER, NO_HUT, SAVING
cdef double TURN_WORTH, SPREAD, SPREAD_PER_TILE
cdef int WATER_VALUES[9]

cdef class ModuleEvaluator(ScoreEvaluator):
    cdef GainValues values

    cdef void evaluate(self, Kernel kernel) noexcept nogil
    cdef inline void estimate(self, ModuleKernel kernel) noexcept nogil
    @cython.locals(gems=cython.int[4], hut=int)
    cdef inline double promise(self, ModuleKernel kernel, int seat) noexcept nogil
