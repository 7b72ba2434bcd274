cimport cython

from jungletable.bots.agent cimport Agent
from jungletable.bots.policy cimport Policy
from jungletable.core.chance_streams cimport ChanceStreams
from jungletable.core.kernel cimport Kernel

cdef int CHANCE, OVER, MAX_TURNS

@cython.final
cdef class SelfPlay:
    cdef Kernel start, game
    cdef ChanceStreams streams
    cdef unsigned long long seed, played

    cdef void next_game(self, bint repeat) noexcept nogil
    cdef void play_turn(self, Policy first, Policy second, int seats) noexcept nogil
    @cython.locals(index=int, seat=int, lead=double)
    cpdef double duel(self, Agent first, Agent second, int seats, int pairs)
