from jungletable.games.cacao.modules cimport c_stock_bits as field

cdef int STORE_SIZE, FARMERS_HARVEST

cdef int room_in(int stock) noexcept nogil
cdef int harvest(int stock, int cacao) noexcept nogil
cdef int sell(int stock, int cacao, int price) noexcept nogil
cdef int farmers_cacao(int stock) noexcept nogil
