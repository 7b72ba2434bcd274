"""A game and its options, as typed on the command line."""

from typing import Annotated

from typer import Option

from jungletable.cli.output.terminal import words
from jungletable.core.state import State
from jungletable.games import find_game, start_game
from jungletable.records.headers import typed_option, typed_value
from jungletable.support.errors import Refusal
from jungletable.support.fields import Field, Json
from jungletable.support.text import plain, quoted

GameOptions = Annotated[
    list[str] | None, Option("--option", "-o", metavar="NAME=VALUE", help=words("cli.help.option"))
]
Encoding = Annotated[str | None, Option(help=words("cli.help.encoding"))]
Overwrite = Annotated[bool, Option("--overwrite", help=words("cli.help.overwrite"))]
AsJson = Annotated[bool, Option("--json", help=words("cli.help.json"))]


def typed_game(name: str, seats: int | None, options: list[str] | None) -> State:
    game = find_game(Field(typed_value(name), "game"))
    if seats is not None and seats not in game.player_counts:
        least, *_, most = game.player_counts
        raise Refusal("cli.seat_count", game=words(f"{game.name}.name"), least=least, most=most)
    return start_game(game.name, seats, parse_pairs(options))


def parse_pairs(given: list[str] | None) -> Json:
    options = {}
    for option in given or []:
        name, sign, value = plain(option).partition("=")
        if not sign:
            raise Refusal("cli.bad_option", got=quoted(option))
        options[name.strip()] = typed_option(name.strip(), value)
    return options
