cimport cython

from jungletable.core.rng cimport Rng

@cython.locals(held=cython.longlong)
cdef long long with_tiles(long long hand, int shape, int known, long long unknown) noexcept nogil
cdef long long with_draws(long long hand, long long draws) noexcept nogil
@cython.locals(total=int, others=int, copies=int, draw=int)
cdef double chance_of_none(long long hand, int shapes) noexcept nogil
@cython.locals(total=int, index=int, shape=int, shapes=int)
cdef int sample_shapes(long long hand, Rng rng) noexcept nogil
