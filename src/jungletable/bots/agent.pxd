cimport cython

from jungletable.bots.evaluator cimport Evaluator
from jungletable.bots.policy cimport Policy
from jungletable.core.chance_streams cimport ChanceStreams
from jungletable.core.kernel cimport Kernel

cdef int CHANCE, OVER

@cython.final
cdef class Agent:
    cdef readonly Policy policy, greedy
    cdef readonly Evaluator evaluator
    cdef readonly object settings
    cdef readonly int greedy_seats

    cdef void rollout(self, Kernel kernel, ChanceStreams streams, int horizon) noexcept nogil
    cpdef list rollout_chances(self, Kernel kernel, ChanceStreams streams, int horizon)
