"""Reads JSON that anyone may have edited, so that every error names its field."""

from collections.abc import Collection, Mapping
from typing import Any

from jungletable.support.errors import Refusal, locate
from jungletable.support.text import quoted

Json = dict[str, Any]


class Field:
    """A JSON value that knows where it stands, such as `seats[1].cacao`."""

    def __init__(self, value: Any, path: str = "") -> None:
        self.value = value
        self.path = path

    def refuse(self, code: str, /, **details: object) -> Refusal:
        return locate(
            Refusal(code, got=quoted(self.value), **details), field=self.path or "position"
        )

    def _child(self, key: str, value: Any) -> "Field":
        return Field(value, f"{self.path}.{key}" if self.path else key)

    def _mapping(self) -> Mapping[Any, Any]:
        if not isinstance(self.value, Mapping):
            raise self.refuse("field.object")
        return self.value

    def __contains__(self, key: str) -> bool:
        return key in self._mapping()

    def __getitem__(self, key: str) -> "Field":
        if key not in self:
            raise self._child(key, None).refuse("field.missing")
        return self._child(key, self.value[key])

    def get(self, key: str, default: object) -> "Field":
        return self._child(key, self._mapping().get(key, default))

    def only(self, *keys: str) -> None:
        """Refuses any other key, because a misspelt one would otherwise be ignored."""
        for key in self._mapping():
            if key not in keys:
                raise self.refuse("field.unknown", key=quoted(key), known=", ".join(keys))

    def entries(self, most: int) -> list[tuple["Field", "Field"]]:
        """An object's keys and values, both named by the key."""
        if len(self._mapping()) > most:
            raise self.refuse("field.too_many", most=most)
        paths = {key: f"{self.path}[{quoted(key)}]" for key in self.value}
        return [(Field(key, path), Field(self.value[key], path)) for key, path in paths.items()]

    def items(self, least: int, most: int) -> list["Field"]:
        if not isinstance(self.value, list | tuple):
            raise self.refuse("field.list")
        if least == most != len(self.value):
            raise self.refuse("field.length", length=most)
        if len(self.value) > most:
            raise self.refuse("field.too_many", most=most)
        if len(self.value) < least:
            raise self.refuse("field.too_few", least=least)
        return [Field(item, f"{self.path}[{index}]") for index, item in enumerate(self.value)]

    def integer(self, low: int, high: int) -> int:
        whole = hasattr(self.value, "__index__") and not isinstance(self.value, bool)
        if not whole or not low <= self.value <= high:
            raise self.refuse("field.integer", low=low, high=high)
        return int(self.value)

    def boolean(self) -> bool:
        if not isinstance(self.value, bool):
            raise self.refuse("field.boolean")
        return self.value

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.refuse("field.text")
        return self.value

    def choice(self, names: Collection[str]) -> str:
        if not isinstance(self.value, str) or self.value not in names:
            raise self.refuse("field.choice", names=", ".join(names))
        return self.value
