cimport cython

from jungletable.bots.nn.inputs cimport Inputs
from jungletable.games.papua.rules.c_bits cimport Spaces, bit, highest, lowest
from jungletable.games.papua.rules.kernel cimport PapuaKernel

cdef int PLAYERS, ROUNDS, OPENING, CLOSING, LEADER, TURN, POT, GAP, TABLE
cdef int HOME, RANK, AHEAD, BEHIND, HAZARDS, SHORE, GROUP, PARTNERS, FOLLOWERS, PROGRESS
cdef int ON_OPENING, ALONE, IN_GROUP, ON_CLOSING, MARGIN

@cython.final
cdef class IslanderInputs:
    cdef readonly Inputs inputs
    cdef int canoe, first_round, last_round
    cdef int[144] grounds, hazards, owners, statuses, mobile_before
    cdef int leaders[6]

    @cython.locals(rest=Spaces, count=int, mobile=int, rival=int, at=int, place=int)
    cdef void list_inputs(self, PapuaKernel kernel) noexcept nogil
    @cython.locals(rest=Spaces, walkers=Spaces, grouped=Spaces, own=Spaces, rivals=Spaces, mobile=int)
    cdef inline void scan(self, PapuaKernel kernel) noexcept nogil
    cdef inline int occupant(self, int seat, int space) noexcept nogil
    @cython.locals(pattern=int, kind=int)
    cdef inline void list_islander(
        self, PapuaKernel kernel, int seat, int space, int rank, int at
    ) noexcept nogil
    @cython.locals(seats=int, leading=int, own=int, rivals=int, sooner=int)
    cdef inline void list_group(self, PapuaKernel kernel, int seat, int space, int at) noexcept nogil
