cimport cython

from jungletable.games.papua.rules.c_bits cimport Spaces, bit

@cython.final
cdef class Track:
    cdef readonly str letters, name
    cdef readonly int canoe
    cdef Spaces squares, rounds, cannibals, gods
    cdef Spaces in_reach[7]
    cdef Spaces unhindered[224]

    @cython.locals(barred=Spaces, die=int, length=int, god=int)
    cdef void work_out_rolls(self) noexcept
