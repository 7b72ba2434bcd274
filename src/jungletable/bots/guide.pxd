from libc.math cimport exp

from jungletable.core.kernel cimport Kernel
from jungletable.core.chance_streams cimport ChanceStreams

cdef int CHANCE, OVER

cdef class Guide:
    cdef int moves[2048]
    cdef double ratings[2048]
    cdef double chances[6]
    cdef double scores[6]
    cdef double rewards[6]
    cdef public double weights[64]
    cdef public int horizon, ramp, candidates
    cdef public bint deepens, even_luck
    cdef public double temperature, exploration, trust, window
    cdef Guide careless
    cdef public int careless_quarters, careless_seats

    cdef void rate(self, Kernel kernel, int count) noexcept nogil
    cdef void judge(self, Kernel kernel) noexcept nogil
    cdef bint is_between_turns(self, Kernel kernel) noexcept nogil
    cdef int list_features(self, Kernel kernel, int* out) noexcept nogil
    cdef int first_seat(self, Kernel kernel) noexcept nogil
    cdef int best_rated(self, Kernel kernel) noexcept nogil
    cdef int best_index(self, int count) noexcept nogil
    cdef int best_move(self, Kernel kernel) noexcept nogil
    cdef int reach(self, long long visits) noexcept nogil
    cdef void estimate(self, Kernel kernel, ChanceStreams luck, int horizon) noexcept nogil
    cdef void share_out_win(self, Kernel kernel) noexcept nogil
    cdef void soften_chances(self, int players) noexcept nogil
    cpdef dict rated(self, Kernel kernel)
    cpdef list foreseen(self, Kernel kernel, ChanceStreams luck, int turns)
    cpdef int pick(self, Kernel kernel)
