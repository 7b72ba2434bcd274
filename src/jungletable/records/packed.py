"""The public part of a game, packed into the few letters that a link has room for.

This is a stored format. Each move is its index among the sorted texts of all that anyone could see
to be possible, in as few bits as those need. So the letters cannot depend on a secret. A player's
choices have one more at their end, which is to resign. A 1 goes before the bits, and base64url
spells the number.
"""

import base64
from collections.abc import Sequence

from jungletable.core.entered_history import EnteredHistory
from jungletable.core.history import History
from jungletable.core.internals import game_of, kernel_of
from jungletable.core.move import CHANCE
from jungletable.core.state import State
from jungletable.support.errors import Refusal

MAX_LETTERS = 2000
MAX_MOVES = 5000  # with draws and rolls; the longest games between people have 2,000
RESIGN = "resign"

# The set-up, and then each player's move with the draws and rolls that follow it.
Line = list[list[str]]


def line_of(history: History, resigned_at: Sequence[int] = ()) -> Line:
    """`resigned_at` says after how many moves the seat that was due resigned."""
    line, game = Line([[]]), game_of(history.state)
    for index, move in enumerate(history.moves):
        line += [[RESIGN]] * (index in resigned_at)
        actor = history.actor_of(index)
        line += [[]] if actor not in (None, CHANCE) else []
        line[-1].append(game.concealed(0)[0] if actor is None else move)
    return line + [[RESIGN]] * (len(history.moves) in resigned_at)


def pack(start: State, line: Line) -> str:
    history, number = _spectator(start), 1
    for move in (move for moves in line for move in moves):
        choices = _choices(history)
        number = (number << _width(choices)) | choices.index(move)
        history.extend([] if move == RESIGN else [move])
    packed = number.to_bytes((number.bit_length() + 7) // 8)
    return base64.urlsafe_b64encode(packed).decode().rstrip("=")


def unpack(start: State, letters: str) -> Line:
    """It ends where a player is due or the game is over."""
    history, line, bits, at = _spectator(start), Line([[]]), _bits(letters), 0
    while at < len(bits) or history.state.to_move == CHANCE:
        if max(len(history.moves), len(line)) > MAX_MOVES:
            raise Refusal("link.too_long")
        choices = _choices(history)
        first, at = at, at + _width(choices)
        index = int(bits[first:at] or "0", 2)
        if at > len(bits) or index >= len(choices):
            raise Refusal("link.illegal")
        line += [[]] if history.state.to_move != CHANCE else []
        line[-1].append(choices[index])
        history.extend([] if choices[index] == RESIGN else [choices[index]])
    return line


def _bits(letters: str) -> str:
    if len(letters) > MAX_LETTERS:
        raise Refusal("link.too_long")
    try:
        return f"{int.from_bytes(base64.urlsafe_b64decode(letters + '==')):b}"[1:]
    except ValueError:
        raise Refusal("link.illegal") from None


def _spectator(start: State) -> EnteredHistory:
    return EnteredHistory(start, [], range(start.players))


def _choices(history: History) -> list[str]:
    game, kernel = game_of(history.state), kernel_of(history.state)
    if history.state.to_move is None:
        raise Refusal("link.illegal")
    if (seat := game.secret_seat(kernel)) is not None:
        return [game.concealed(seat)[0]]
    if kernel.actor == CHANCE:
        return sorted(map(game.move, kernel.moves()))
    moves = {game.move(code) for guess in game.guesses(kernel) for code in guess.moves()}
    return [*sorted(moves), RESIGN]


def _width(choices: list[str]) -> int:
    return (len(choices) - 1).bit_length()
