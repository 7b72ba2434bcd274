"""Weights on disk: named numbers in JSON, and networks as little-endian 16-bit floats."""

import json
import struct
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from jungletable.bots.nn.network import Network


def flatten(named: Mapping[str, Sequence[float]], layout: Mapping[str, int]) -> list[float]:
    """The weights in the order of a layout, which gives each name's length."""
    return [named[name][index] for name, length in layout.items() for index in range(length)]


def offset(layout: Mapping[str, int], name: str) -> int:
    return sum(list(layout.values())[: list(layout).index(name)])


@cache
def read_named(path: Path) -> dict[str, list[float]]:
    named: dict[str, list[float]] = json.loads(path.read_text("utf-8"))
    return named


@cache
def read_network(path: Path) -> Network | None:
    """None if no network was trained for this kind of table."""
    return unpacked(path.read_bytes()) if path.exists() else None


def unpacked(content: bytes) -> Network:
    return Network(struct.unpack(f"<{len(content) // 2}e", content))
