"""Weights in named groups: where each group starts, and reading a heuristic's from JSON."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path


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
