"""Weights in named groups: where each group starts, and reading a heuristic's from JSON."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path


def offsets(layout: Mapping[str, int], *names: str) -> list[int]:
    """Returns the index at which each of these groups starts in the list of weights."""
    return [sum(list(layout.values())[: list(layout).index(name)]) for name in names]


def read_weights(path: Path, layout: Mapping[str, int]) -> list[float]:
    """Returns the weights as one list. The layout gives each group's name and length."""
    named = _read_json(path)
    return [named[name][index] for name, length in layout.items() for index in range(length)]


@cache
def _read_json(path: Path) -> dict[str, list[float]]:
    return dict(json.loads(path.read_text("utf-8")))
