cimport cython

from jungletable.core.encoder cimport Encoder
from jungletable.core.kernel cimport Kernel
from jungletable.core.chance_streams cimport ChanceStreams

cdef int CHANCE, OVER, MAX_STEPS, CUT_SHORT

@cython.final
cdef class Slot:
    cdef Py_ssize_t index
    cdef Kernel kernel
    cdef ChanceStreams streams
    cdef unsigned long long episode
    cdef int steps, move
    cdef Slot left, right

@cython.final
cdef class Stepper:
    cdef Kernel start
    cdef Encoder encoder
    cdef unsigned long long seed
    cdef Slot root
    cdef readonly object action_array
    cdef readonly list buffers
    cdef int[::1] actions
    cdef unsigned char* observations
    cdef unsigned char* masks
    cdef unsigned char* seats
    cdef unsigned char* winners

    cdef void reset_from(self, Slot slot) noexcept nogil
    cdef Py_ssize_t check_from(self, Slot slot) noexcept nogil
    cdef void step_from(self, Slot slot) noexcept nogil
    cdef void begin(self, Slot slot) noexcept nogil
    cdef void play_chance(self, Slot slot) noexcept nogil
    cdef void show(self, Slot slot) noexcept nogil
