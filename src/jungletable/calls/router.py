"""Collects the calls of one module."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

Handler = Callable[..., Awaitable[object]]
H = TypeVar("H", bound=Handler)


class TextFile(NamedTuple):
    """An answer that is not JSON."""

    name: str
    text: str


@dataclass(frozen=True)
class Call:
    method: str
    path: str  # under /api/
    handle: Handler
    needs_seat: bool = False  # whether the token is checked before the body
    is_public: bool = True  # or else it is the page's own, and may change
    is_stream: bool = False  # whether it gives a `BackEnd.review`
    is_move: bool = False  # a server times it, and does not compress its answer
    status: int = 200

    @property
    def has_table(self) -> bool:
        """Whether its back end has a `table`."""
        return "{table_id}" in self.path


class Router(list[Call]):
    def __init__(self, prefix: str = "", *, is_public: bool = True) -> None:
        self._prefix, self._shared = prefix, {"is_public": is_public}

    def get(self, path: str, **options: Any) -> Callable[[H], H]:
        return self._adder("GET", path, options)

    def post(self, path: str, **options: Any) -> Callable[[H], H]:
        return self._adder("POST", path, options)

    def _adder(self, method: str, path: str, options: dict[str, Any]) -> Callable[[H], H]:
        def add(handle: H) -> H:
            self.append(Call(method, self._prefix + path, handle, **self._shared | options))
            return handle

        return add
