cimport cython

from jungletable.core.rng cimport Rng

cdef int SHAPES, COUNT_BITS, KNOWN_SHIFT, DRAWS_SHIFT

@cython.locals(held=cython.longlong)
cdef long long with_tiles(long long hand, int shape, int known, long long unknown) noexcept nogil
cdef long long with_draws(long long hand, long long draws) noexcept nogil
cdef int copies_of(long long hand, int shape) noexcept nogil
cdef int known_shapes(long long hand) noexcept nogil
@cython.locals(shape=int, total=int, others=int, copies=int, draw=int)
cdef double chance_of_none(long long hand, int shapes) noexcept nogil
@cython.locals(total=int, index=int, shape=int, shapes=int)
cdef int sample_shapes(long long hand, Rng rng) noexcept nogil
