"""A host's settings. A flag wins over the environment, which wins over the settings file."""

import os
import re
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Option

from jungletable.cli.options import parse_pairs
from jungletable.cli.output.terminal import words
from jungletable.cli.settings_file import read_settings
from jungletable.server.settings import Limits
from jungletable.support.errors import Refusal, locate, located
from jungletable.support.fields import Field
from jungletable.support.text import plain

Database = Annotated[str | None, Option(help=words("cli.help.db"))]
ConfigFile = Annotated[
    Path | None, Option("--config", metavar="FILE", readable=False, help=words("cli.help.config"))
]
_SWITCHES = {"true": True, "yes": True, "on": True, "1": True}
_SWITCHES |= {"false": False, "no": False, "off": False, "0": False}


class Config:
    """Each value comes as a `Field`, so that its refusal names the flag, variable or key."""

    def __init__(self, file: Path | None, **flags: object) -> None:
        self._flags = flags
        self._file = str(file or os.environ.get("JUNGLETABLE_CONFIG", ""))
        self._saved = read_settings(self._file) if self._file else {}

    def _sources(self, key: str) -> list[Field]:
        """The strongest first. An empty variable or key counts as not given."""
        variable = f"JUNGLETABLE_{key.upper()}"
        flag = Field(self._flags.get(key), f"--{key.replace('_', '-')}")
        others = (
            Field(os.environ.get(variable, ""), variable),
            Field(self._saved.get(key, ""), f"{self._file}: {key}"),
        )
        return [flag] * (flag.value is not None) + [one for one in others if one.value != ""]

    def get(self, key: str, default: object = None) -> Field:
        return next(iter(self._sources(key)), Field(default, key))

    def text(self, key: str) -> str | None:
        """The refusal does not quote the value, which may be a password."""
        given = self.get(key)
        if not isinstance(given.value, str | None):
            raise self.refuse(key, "cli.needs_quotes")
        return given.value

    def refuse(self, key: str, code: str, **details: object) -> Refusal:
        return locate(Refusal(code, **details), field=self.get(key).path)

    def integer(self, key: str, default: int, low: int, high: int) -> int:
        given = self.get(key, default)
        if isinstance(given.value, str) and re.fullmatch("[0-9]{1,9}", plain(given.value)):
            given.value = int(plain(given.value))
        return given.integer(low, high)

    def switch(self, key: str) -> bool:
        given = self.get(key, True)
        return Field(_SWITCHES.get(plain(str(given.value)), given.value), given.path).boolean()

    def texts(self, key: str) -> list[Field]:
        return _listed(self.get(key, []))

    def limits(self) -> Limits:
        """Each limit comes from the strongest source that names it."""
        chosen: dict[str, int] = {}
        for given in reversed(self._sources("limit")):
            if not isinstance(given.value, dict):
                pairs = [one.text() for one in _listed(given)]
                with located(field=given.path):
                    given.value = parse_pairs(pairs)
            given.only(*asdict(Limits()))
            chosen |= {name: given[name].integer(1, 10**7) for name in given.value}
        return Limits(**chosen)

    def database(self) -> str | None:
        from jungletable.server.storage.database import parse_url  # slow to import

        if (url := self.text("db")) is not None:
            with located(field=self.get("db").path):
                parse_url(url)
        return url


def _listed(given: Field) -> list[Field]:
    """In one text, commas or spaces part the values."""
    values = given.value.replace(",", " ").split() if isinstance(given.value, str) else given.value
    items = Field(values, given.path).items(0, 1000)
    return [Field(item.text(), given.path) for item in items]
