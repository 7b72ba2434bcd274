from jungletable.bots.expectimax.model cimport Model
from jungletable.bots.papua.islander_inputs cimport IslanderInputs
from jungletable.core.kernel cimport Kernel
from jungletable.games.papua.rules.kernel cimport PapuaKernel

cdef int CHANCE, OVER

cdef class PapuaModel(Model):
    cdef IslanderInputs lister

    cdef bint estimate(self, Kernel kernel) noexcept nogil
    cdef int list_choices(self, Kernel kernel) noexcept nogil
