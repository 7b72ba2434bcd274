cimport cython

from jungletable.bots.agent cimport Agent
from jungletable.bots.evaluator cimport Evaluator
from jungletable.bots.policy cimport Policy
from jungletable.core.kernel cimport Kernel
from jungletable.core.chance_streams cimport ChanceStreams
from jungletable.core.rng cimport Rng

cdef int CHANCE, OVER, MAX_FEATURES, MAX_TURNS

@cython.final
cdef class SelfPlay:
    cdef Kernel start, game
    cdef ChanceStreams streams
    cdef Rng rng
    cdef unsigned long long seed, played
    cdef short[::1] inputs
    cdef float[::1] targets

    cdef void next_game(self, bint repeat) noexcept nogil
    cdef void play_turn(self, Policy first, Policy second, int seats, double epsilon) noexcept nogil
    cpdef double duel(self, Agent first, Agent second, int seats, int pairs)
    @cython.locals(found=cython.int[192], firsts=cython.int[1500], row=int, turns=int)
    cpdef tuple training_data(self, Policy policy, Evaluator evaluator, int rows, double td_lambda, double epsilon)
    cdef void write_row(self, Evaluator evaluator, int row, int* found) noexcept nogil
    cdef void back_up(self, Evaluator evaluator, int row, int first, double td_lambda) noexcept nogil
