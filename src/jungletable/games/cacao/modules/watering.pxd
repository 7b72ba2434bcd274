from jungletable.games.cacao.modules cimport c_stock_bits as field
from jungletable.games.cacao.modules.store cimport harvest

cdef int CACAO_PER_STEP

cdef int most_steps_back(int stock, int workers) noexcept nogil
cdef int irrigate(int stock, int steps) noexcept nogil
