cimport cython

cdef int FIRST_PRIZE, SECOND_PRIZE

@cython.locals(ahead=int, level=int)
cdef int temple_prize(int* workers, int seat) noexcept nogil

@cython.locals(four=cython.int[4], seat=int)
cpdef list temple_prizes(list workers)
