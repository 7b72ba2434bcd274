cimport cython

from jungletable.games.cacao.modules cimport c_stock_bits as field

cdef int CACAO_PRICE, BAR_PRICE

cdef int cook(int stock, int cacao) noexcept nogil
@cython.locals(bars=int, cacao=int)
cdef int list_sales(int stock, int workers, int* out) noexcept nogil
cdef int sell_chocolate(int stock, int use) noexcept nogil
