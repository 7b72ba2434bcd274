"""The moves on one typed line."""

import re
from contextlib import suppress
from functools import cache, lru_cache

from jungletable.core.errors import IllegalMove
from jungletable.core.game import AnyGame
from jungletable.support.text import plain

# A square such as "1, -2" is one word. Any other comma parts cells or moves.
_WORD = re.compile(r'[-+]? ?[0-9]{1,3} ?, ?[-+]? ?[0-9]+|[^ ,"]+')
# Two numbers after a square and its side, as in the cells `use,"1,0",N,1,2`, are no square.
_TWO_COUNTS = re.compile(r'([0-9][ ,"]{1,4}[nesw][ ,]{1,2}[0-9]) ?,')
_NUMBER_OR_BULLET = re.compile(r"[-*+•・ ]{0,4}\(?[0-9]{0,9}(?:手目)? ?[.):]? ?")
_AFTER_MOVE = re.compile(r"(?: \(?[0-9]{1,9}[.)]| ?[.。/→])? ?$")


def typed_moves(game: AnyGame, typed: str) -> tuple[str, ...] | None:
    """The moves in the notation, legal or not; or None if any part of the line is no move."""
    text = plain(typed)
    with suppress(IllegalMove):
        return (_move(game, text),)
    text = _TWO_COUNTS.sub(r"\1 ", text.replace(";", ","))
    words = " ".join(word.strip() for word in _WORD.findall(text))
    before, *pieces = _before_verbs(game).split(words)
    if not (pieces and _NUMBER_OR_BULLET.fullmatch(before)):
        return None
    try:
        return tuple(_move(game, piece) for piece in pieces)
    except IllegalMove:
        return None


@cache
def _before_verbs(game: AnyGame) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z])(?=(?:{'|'.join(game.notation.verbs)})(?![a-z]))")


@lru_cache(maxsize=1024)
def _move(game: AnyGame, piece: str) -> str:
    text = _AFTER_MOVE.sub("", piece)
    if game.has_secrets and text.replace(" ", "") == game.concealed(0)[0].replace(" ", ""):
        return game.concealed(0)[0]
    return game.notation.write(game.notation.read(text))
