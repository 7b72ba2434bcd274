"""A file of network weights: one line of JSON, and then little-endian 16-bit floats.

The line names the game, the inputs and the shape, so that weights never meet the wrong inputs.
"""

import json
import math
import struct
from array import array
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from pathlib import Path

from jungletable.bots.nn.widths import BAG, CREWS, JOINED, PEERS, ROW, SUMMARY
from jungletable.support.errors import Refusal

FORMAT = "jungletable network 1"


@dataclass(frozen=True, eq=False)
class Layout:
    """The name and the number of rows of each group of a game's inputs. Row 0 is all zeros."""

    game: str
    bags: Mapping[str, int]
    items: Mapping[str, int]
    item_size: int

    @property
    def shape(self) -> dict[str, list[int]]:
        """The rows and columns of each table and layer. A dense layer's last row is its bias."""
        return {
            "bags": [sum(self.bags.values()), BAG],
            "items": [sum(self.items.values()), ROW],
            "summary": [JOINED + 1, SUMMARY],  # the last row of each layer is its bias
            "peers": [PEERS + 1, SUMMARY],
            "output": [SUMMARY + 1, SUMMARY],
            "sides": [CREWS, ROW],
        }

    @property
    def header(self) -> bytes:
        inputs = {"bags": self.bags, "items": self.items}
        fields = {"format": FORMAT, "game": self.game, "inputs": inputs, "shape": self.shape}
        return json.dumps(fields).encode() + b"\n"


@dataclass(frozen=True)
class Weights:
    floats: bytearray  # 32-bit
    starts: tuple[int, ...]  # of each part of `Layout.shape`


@lru_cache(maxsize=2)
def unpack(content: bytes, layout: Layout) -> Weights:
    if not content.startswith(layout.header):
        is_network = content.startswith(layout.header[: layout.header.index(b",")])
        raise Refusal("bot.other_network" if is_network else "bot.not_a_network")
    *starts, size = accumulate(map(math.prod, layout.shape.values()), initial=0)
    if len(content) != len(layout.header) + 2 * size:
        raise Refusal("bot.damaged_network")
    values = struct.unpack_from(f"<{size}e", content, len(layout.header))
    if not math.isfinite(sum(values)):
        raise Refusal("bot.damaged_network")
    return Weights(bytearray(array("f", values)), tuple(starts))


@lru_cache(maxsize=4)
def read_packaged(path: Path, layout: Layout) -> Weights:
    return unpack(path.read_bytes(), layout)
