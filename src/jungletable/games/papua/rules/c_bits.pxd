# The constants and functions of `bits.py`, for compiled code.
cdef enum:
    FIRST_SHIFT = 8, LAST_MASK = 255, SINGLE = 257

cdef extern from *:
    """
    typedef unsigned __int128 spaces_t;
    static inline spaces_t spaces_bit(int space) { return (spaces_t)1 << space; }
    static inline int spaces_lowest(spaces_t set) {
        unsigned long long low = (unsigned long long)set, high = (unsigned long long)(set >> 64);
        return low ? __builtin_ctzll(low) : 64 + __builtin_ctzll(high);
    }
    static inline int spaces_highest(spaces_t set) {
        unsigned long long low = (unsigned long long)set, high = (unsigned long long)(set >> 64);
        return high ? 127 - __builtin_clzll(high) : 63 - __builtin_clzll(low);
    }
    static inline int spaces_window(spaces_t set, int first) { return (int)(set >> first) & 255; }
    """
    ctypedef unsigned long long Spaces "spaces_t"
    Spaces bit "spaces_bit"(int space) noexcept nogil
    int lowest "spaces_lowest"(Spaces spaces) noexcept nogil
    int highest "spaces_highest"(Spaces spaces) noexcept nogil
    int window "spaces_window"(Spaces spaces, int first) noexcept nogil
