cimport cython

from jungletable.bots.evaluator cimport Evaluator
from jungletable.bots.policy cimport Policy
from jungletable.core.chance_streams cimport ChanceStreams
from jungletable.core.kernel cimport Kernel

cdef int CHANCE, OVER

@cython.final
cdef class Agent:
    cdef readonly Policy policy
    cdef readonly Evaluator evaluator
    cdef readonly object settings

    cdef void rollout(self, Kernel kernel, ChanceStreams streams, int horizon) noexcept nogil
