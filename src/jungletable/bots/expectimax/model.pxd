from jungletable.bots.evaluator cimport share_of_win
from jungletable.bots.nn.network cimport Network, exp
from jungletable.core.kernel cimport Kernel

cdef class Model:
    cdef Network network
    cdef double values[8]
    cdef int moves[5280]
    cdef int shapes[5280]
    cdef double priors[5280]
    cdef readonly double win_reward, point_reward

    cdef void play(self, Kernel kernel, int move) noexcept nogil
    cdef void skip_chance(self, Kernel kernel) noexcept nogil
    cdef bint estimate(self, Kernel kernel) noexcept nogil
    cdef bint starts_turn(self, Kernel kernel) noexcept nogil
    cdef int list_choices(self, Kernel kernel) noexcept nogil
    cdef long long hidden_hand(self, Kernel kernel) noexcept nogil
    cdef void split_win(self, Kernel kernel) noexcept nogil
    cdef void softmax(self, int players) noexcept nogil
