"""Lines above the headers are a title, unless they seem to be meant as something else."""

import re
from collections.abc import Collection

from jungletable.games import GAMES, start_game
from jungletable.records.headers import header_name, near_option, typed_option
from jungletable.records.moves import typed_moves
from jungletable.records.record import Record
from jungletable.support.errors import Refusal
from jungletable.support.text import plain, quoted


def check_title(typed: str, record: Record, given: Collection[str]) -> None:
    """Refuses a move, and an option that no header gives: the game would have other rules."""
    game = GAMES[record.game]
    if typed_moves(game, typed):
        raise Refusal("record.not_understood", got=quoted(typed))
    text = plain(typed)
    words = re.findall(r"[\w-]+", text) or [""]
    named = {near_option(header_name(word)) for word in words}
    end = re.split("[:=]", text)[-1]
    for name in game.optional:
        is_meant = name in named and name not in given  # "with modules emperor"
        if is_meant and _changes(record, name, end.rpartition(name)[2]):
            raise Refusal("record.option_as_title", got=quoted(typed), name=name)
    for name in game.defaults.keys() - given:
        is_flag = isinstance(game.defaults[name], bool)
        if (
            (name in named and _changes(record, name, words[-1]))  # "with family rules on"
            or (is_flag and header_name(end) == name)  # "variant: family"
            or (not is_flag and _changes(record, name, end))  # "map: islet"
        ):
            raise Refusal("record.option_as_title", got=quoted(typed), name=name)


def _changes(record: Record, option: str, typed: str) -> bool:
    options = record.options | {option: typed_option(option, typed)}
    try:
        return start_game(record.game, record.players, options).options != record.options
    except Refusal:
        return False
