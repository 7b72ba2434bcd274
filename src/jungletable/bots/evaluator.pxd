cimport cython
from libc.math cimport exp

from jungletable.core.kernel cimport Kernel

@cython.locals(count=int, rest=int)
cdef double share_of_win(int winners, int seat) noexcept nogil

cdef class Evaluator:
    cdef double[6] chances, scores, rewards

    cdef void evaluate(self, Kernel kernel) noexcept nogil
    cdef void split_win(self, Kernel kernel) noexcept nogil
    cdef void softmax(self, int players) noexcept nogil
