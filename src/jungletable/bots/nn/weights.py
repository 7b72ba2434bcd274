"""Reads weights: a heuristic's from JSON, and a network's from little-endian 16-bit floats."""

import json
import struct
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from jungletable.bots.nn.network import Network


def flatten(named: Mapping[str, Sequence[float]], layout: Mapping[str, int]) -> list[float]:
    """Returns the weights as one list. The layout gives each group's name and length."""
    return [named[name][index] for name, length in layout.items() for index in range(length)]


def offsets(layout: Mapping[str, int], *names: str) -> list[int]:
    """Returns the index at which each of these groups starts in the list of weights."""
    return [sum(list(layout.values())[: list(layout).index(name)]) for name in names]


def read_weights(path: Path, layout: Mapping[str, int]) -> list[float]:
    return flatten(_read_json(path), layout)


@cache
def _read_json(path: Path) -> dict[str, list[float]]:
    return dict(json.loads(path.read_text("utf-8")))


@cache
def read_network(path: Path) -> Network | None:
    """Returns None if no network was trained for this player count and board."""
    return unpacked(path.read_bytes()) if path.exists() else None


def unpacked(content: bytes) -> Network:
    return Network(struct.unpack(f"<{len(content) // 2}e", content))
