"""The little of Cython's pure-Python interface that the kernels use."""

from contextlib import AbstractContextManager
from typing import TypeVar

T = TypeVar("T")

compiled: bool
nogil: AbstractContextManager[None]

def cast(kind: type[T], value: object) -> T: ...
