cimport cython
from libc.math cimport exp

from jungletable.bots.cacao.features cimport list_inputs
from jungletable.bots.evaluator cimport Evaluator
from jungletable.bots.nn.network cimport Network
from jungletable.core.kernel cimport Kernel
from jungletable.games.cacao.rules.kernel cimport CacaoKernel

cdef int OVER, DRAWING
cdef double POINT, WIN, SCORE_SCALE, SHARPNESS

cdef class ScoreEvaluator(Evaluator):
    cdef void evaluate(self, Kernel kernel) noexcept nogil
    cdef void reward_leads(self, int players) noexcept nogil

cdef class NetworkEvaluator(ScoreEvaluator):
    cdef Network network

    cdef int first_seat(self, Kernel kernel) noexcept nogil
    cdef int list_features(self, Kernel kernel, int* out) noexcept nogil
    @cython.locals(features=cython.int[192], outputs=cython.double[8])
    cdef void evaluate(self, Kernel kernel) noexcept nogil
