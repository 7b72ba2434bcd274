# The functions of `vectors.py`, for compiled code. Every sum has a fixed order, so that all
# processors give the same result. A wheel cannot assume AVX2, so it is chosen at run time.
cdef extern from *:
    """
    typedef float floats8 __attribute__((vector_size(32), aligned(4), may_alias));
    typedef int ints8 __attribute__((vector_size(32)));
    #define RECTIFIED(x) ((floats8)((ints8)(x) & ((x) > (floats8){0})))
    #if defined(__x86_64__) && defined(__linux__) && !defined(__AVX2__)
    #define DISPATCHED(name, parameters, arguments) \\
        static inline __attribute__((always_inline)) void name##_body parameters; \\
        __attribute__((target("avx2"), unused)) static void name##_avx2 parameters { \\
            name##_body arguments; \\
        } \\
        static inline void name parameters { \\
            if (__builtin_cpu_supports("avx2")) name##_avx2 arguments; else name##_body arguments; \\
        } \\
        static inline __attribute__((always_inline)) void name##_body parameters
    #else
    #define DISPATCHED(name, parameters, arguments) static inline void name parameters
    #endif

    DISPATCHED(vectors_add_rows,
        (float *work, int out, int start, const float *weights, int table, int stride,
         const int *rows, int first, int stop),
        (work, out, start, weights, table, stride, rows, first, stop)) {
        floats8 sums[8];
        _Pragma("GCC unroll 8") for (int i = 0; i < 8; i++) sums[i] = ((floats8 *)(work + start))[i];
        for (int index = first; index < stop; index++) {
            const floats8 *row = (const floats8 *)(weights + table + rows[index] * stride);
            _Pragma("GCC unroll 8") for (int i = 0; i < 8; i++) sums[i] += row[i];
        }
        _Pragma("GCC unroll 8") for (int i = 0; i < 8; i++) ((floats8 *)(work + out))[i] = sums[i];
    }

    DISPATCHED(vectors_pool, (float *work, int out, int start), (work, out, start)) {
        float *restrict pooled = work + out;
        const float *restrict values = work + start;
        for (int i = 0; i < 64; i++) {
            pooled[i] += values[i] > 0 ? values[i] : 0;
            pooled[64 + i] = values[i] > pooled[64 + i] ? values[i] : pooled[64 + i];
        }
    }

    DISPATCHED(vectors_dense,
        (float *work, int out, int start, int size, const float *weights, int layer),
        (work, out, start, size, weights, layer)) {
        int alive[257], count = 0;
        for (int i = 0; i < size; i++) {
            alive[count] = i;
            count += work[start + i] > 0;
        }
        const floats8 *rows = (const floats8 *)(weights + layer);
        floats8 sums[4];
        _Pragma("GCC unroll 4") for (int i = 0; i < 4; i++) sums[i] = rows[size * 4 + i];
        for (int index = 0; index < count; index++) {
            float level = work[start + alive[index]];
            _Pragma("GCC unroll 4") for (int i = 0; i < 4; i++)
                sums[i] += level * rows[alive[index] * 4 + i];
        }
        _Pragma("GCC unroll 4") for (int i = 0; i < 4; i++) ((floats8 *)(work + out))[i] = sums[i];
    }

    DISPATCHED(vectors_dots,
        (float *work, int out, int start, int count, const float *weights, int layer),
        (work, out, start, count, weights, layer)) {
        const floats8 *values = (floats8 *)(work + start), *rows = (const floats8 *)(weights + layer);
        for (int row = 0; row < count; row++) {
            floats8 sum = {0};
            _Pragma("GCC unroll 8") for (int i = 0; i < 8; i++)
                sum += RECTIFIED(values[i]) * rows[row * 8 + i];
            work[out + row] =
                ((sum[0] + sum[4]) + (sum[1] + sum[5])) + ((sum[2] + sum[6]) + (sum[3] + sum[7]));
        }
    }
    #define vectors_floats(buffer) ((float *)PyByteArray_AsString(buffer))
    #define vectors_ints(buffer) ((int *)PyByteArray_AsString(buffer))
    """
    void add_rows "vectors_add_rows"(
        float* work, int out, int start, float* weights, int table, int stride,
        int* rows, int first, int stop,
    ) noexcept nogil
    void pool "vectors_pool"(float* work, int out, int start) noexcept nogil
    void dense "vectors_dense"(
        float* work, int out, int start, int size, float* weights, int layer
    ) noexcept nogil
    void dots "vectors_dots"(
        float* work, int out, int start, int count, float* weights, int layer
    ) noexcept nogil
    float* as_floats "vectors_floats"(object buffer) noexcept
    int* as_ints "vectors_ints"(object buffer) noexcept
