cimport cython

from jungletable.bots.expectimax.game_tree cimport GameTree
from jungletable.bots.expectimax.hands cimport sample_shapes
from jungletable.core.chance_streams cimport ChanceStreams

cdef int CHANCE, OVER, ANY_SHAPE

cdef class Rollouts(GameTree):
    cdef ChanceStreams streams
    cdef unsigned long long seed
    cdef int horizon, number, turns
    cdef double td_lambda, window
    cdef double result[8]

    @cython.final
    cdef void restart(self, int number) noexcept nogil
    @cython.final
    cdef int sample_hand(self, long long hand) noexcept nogil
    @cython.final
    @cython.locals(left=double, turn=int, count=int)
    cdef void roll_out(self, int leaf) noexcept nogil
    cdef inline void count_values(self, double weight) noexcept nogil
    cdef inline void finish_turn(self) noexcept nogil
    @cython.locals(shapes=int, best=int, index=int, is_held=int)
    cdef inline void play_best(self, int count) noexcept nogil
