cimport cython

@cython.final
cdef class Network:
    cdef readonly int inputs
    cdef float first[163840]
    cdef float first_bias[128]
    cdef float second[4096]
    cdef float second_bias[32]
    cdef float third[256]
    cdef float third_bias[8]

    @cython.locals(wide=cython.float[128], narrow=cython.float[32], last=cython.float[8])
    @cython.locals(alive=cython.int[129], live=int, level=float)
    @cython.locals(row=Py_ssize_t, unit=Py_ssize_t, index=Py_ssize_t)
    cdef void run(self, int* features, int count, double* out) noexcept nogil
    @cython.locals(sums=cython.float[64], row=Py_ssize_t, unit=Py_ssize_t)
    cdef void sum_half(self, int* features, int count, Py_ssize_t half, float* wide) noexcept nogil
