"""A game's options on the command line."""

from typing import Annotated

from typer import Option

from jungletable.cli.terminal import words
from jungletable.core.errors import Refusal
from jungletable.core.move import Json
from jungletable.core.text import plain, quoted
from jungletable.records.headers import typed_value

GameOptions = Annotated[
    list[str] | None, Option("--option", "-o", metavar="NAME=VALUE", help=words("cli.help.option"))
]


def parse_options(given: list[str] | None) -> Json:
    options = {}
    for option in given or []:
        name, sign, value = plain(option).partition("=")
        if not sign:
            raise Refusal("cli.bad_option", got=quoted(option))
        options[name.strip()] = typed_value(value)
    return options
