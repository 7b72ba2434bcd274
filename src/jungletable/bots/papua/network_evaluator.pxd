cimport cython

from jungletable.core.kernel cimport Kernel
from jungletable.bots.nn.network cimport Network
from jungletable.games.papua.rules.c_bits cimport lowest
from jungletable.games.papua.rules.kernel cimport PapuaKernel
from jungletable.bots.papua.features cimport PapuaEvaluator

cdef int SURROUNDINGS, ZONES

cdef class NetworkEvaluator(PapuaEvaluator):
    cdef Network network

    cdef int list_features(self, Kernel kernel, int* out) noexcept nogil
    @cython.locals(zone=int, ahead=int, near=int)
    cdef inline int list_inputs(self, PapuaKernel kernel, int* out) noexcept nogil
    @cython.locals(features=cython.int[192], outputs=cython.double[8])
    cdef void set_logits(self, PapuaKernel kernel) noexcept nogil
