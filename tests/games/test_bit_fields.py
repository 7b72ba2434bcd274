"""The constants that exist once for Python and once for C agree, and the fields are wide enough."""

import inspect
import re
from pathlib import Path

import pytest

from jungletable.bots.nn import widths
from jungletable.games.cacao.modules import stock_bits
from jungletable.games.cacao.rules import bits, codes, tiles
from jungletable.games.papua.rules import bits as papua_bits


@pytest.mark.parametrize(
    ("module", "twin"),
    [
        (bits, "c_bits.pxd"),
        (stock_bits, "c_stock_bits.pxd"),
        (papua_bits, "c_bits.pxd"),
        (widths, "c_widths.pxd"),
    ],
)
def test_the_compiled_constants_equal_the_plain_ones(module, twin):
    text = Path(module.__file__).with_name(twin).read_text("utf-8")
    compiled = {name: int(value) for name, value in re.findall(r"([A-Z_]+) = (\d+)", text)}
    assert compiled == {name: value for name, value in vars(module).items() if name.isupper()}
    for name, body in re.findall(r"cdef inline int (\w+)\(.*:\n    (.*)", text):
        assert inspect.getsource(getattr(module, name)).splitlines()[-1].strip() == body


def test_every_tile_fits_in_a_move_and_a_cell():
    assert max(len(tiles.JUNGLE), len(tiles.WAY_NAMES)) - 1 <= min(bits.WHAT_MASK, bits.CELL_MASK)
    assert max(tiles.WORKERS) <= bits.WORKERS_MASK
    assert codes.unpack_edge(codes.pack_use(16383, 2, 4))[:3] == (16383, 2, 4)


def test_a_jungle_table_in_another_order_is_refused():
    source = Path(tiles.__file__).read_text("utf-8")
    with pytest.raises(ValueError, match="markets by rising price"):
        exec(source.replace('"market", 2,', '"market", 5,'), {"__name__": "tiles"})
