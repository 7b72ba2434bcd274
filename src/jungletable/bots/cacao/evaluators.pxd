from jungletable.bots.evaluator cimport Evaluator
from jungletable.core.kernel cimport Kernel

cdef double POINT, WIN

cdef class ScoreEvaluator(Evaluator):
    cdef void evaluate(self, Kernel kernel) noexcept nogil
    cdef void reward_leads(self, int players) noexcept nogil
