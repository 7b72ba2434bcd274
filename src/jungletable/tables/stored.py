"""Values that are stored as JSON, with one key for each field."""

from dataclasses import dataclass, field, fields
from functools import cache
from typing import ClassVar, Self

from jungletable.support.fields import Json


@dataclass(frozen=True)
class Stored:
    # Keys that a newer version wrote. They are written again as they were.
    unknown: Json = field(
        default_factory=dict, kw_only=True, repr=False, metadata={"stored": False}
    )

    @classmethod
    @cache
    def _field_names(cls) -> list[str]:
        return [one.name for one in fields(cls) if one.metadata.get("stored", True)]

    @classmethod
    def from_json(cls, stored: Json) -> Self:
        names = cls._field_names()
        known = {key: value for key, value in stored.items() if key in names}
        return cls(**known, unknown={k: v for k, v in stored.items() if k not in names})

    def to_json(self) -> Json:
        return {name: _plain(getattr(self, name)) for name in self._field_names()} | self.unknown


def _plain(value: object) -> object:
    if isinstance(value, list):
        return [_plain(item) for item in value]
    return value.to_json() if isinstance(value, Stored) else value


@dataclass(frozen=True)
class StoredEntry(Stored):
    """Of a table or a tournament."""

    type: ClassVar[str]

    def to_json(self) -> Json:
        return {"type": self.type} | super().to_json()
