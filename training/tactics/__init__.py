"""The advice of each lesson in tactics, as a rule that a bot can follow or go against.

A rule takes a position and returns the moves that follow the advice and those that go against it.
It applies where there are some of both.
"""

from collections.abc import Callable, Mapping
from typing import Any

from training.tactics import cacao, papua

Rule = Callable[[Any], tuple[list[int], list[int]]]

RULES: dict[str, Mapping[str, Rule]] = {"cacao": cacao.RULES, "papua": papua.RULES}
