"""The built-in boards, and the validation of custom boards."""

import re
from functools import lru_cache
from itertools import product

from jungletable.games.papua.rules.codes import PASS, POT
from jungletable.games.papua.rules.kernel import PapuaKernel
from jungletable.games.papua.rules.track import Track
from jungletable.support.errors import Refusal, located
from jungletable.support.fields import Field
from jungletable.support.text import plain, quoted

# Both layouts are this project's own, because no source gives the printed one.
BOARDS = {
    "island": "ssssssooooocoogoooocooogooocoooogoocoooocoossssss",
    "islet": "ssssssooooocoogooocooocoossssss",
}
SHORTEST, LONGEST = 10, 120


def read_board(field: Field) -> Track:
    typed = field.text()
    with located(field=field.path):
        if len(typed) > LONGEST * 10:  # the factor allows for separators
            raise Refusal("papua.board_length", shortest=SHORTEST, longest=LONGEST)
        return _track(re.sub("[ ,]", "", plain(typed)))


@lru_cache(maxsize=256)
def _track(name: str) -> Track:
    if name in BOARDS:
        return Track(BOARDS[name], name)
    if wrong := re.search("[^socg]", name):
        raise Refusal("papua.board_letter", board=quoted(name), letter=quoted(wrong[0]))
    if not SHORTEST <= len(name) <= LONGEST:
        raise Refusal("papua.board_length", shortest=SHORTEST, longest=LONGEST)
    if not re.fullmatch("s+[ocg]+s+", name):
        raise Refusal("papua.board_order")
    track = Track(name, name)
    if (furthest := _furthest(track)) < track.canoe:
        raise Refusal("papua.board_blocked", furthest=furthest)
    return track


def _furthest(track: Track) -> int:
    """Returns the furthest space that two rival islanders can reach on an empty board."""
    kernel = PapuaKernel(2, track, False)
    seen = {(POT, POT)}
    waiting = [(POT, POT)]
    while waiting:
        pair = waiting.pop()
        for seat, die in product(range(2), range(1, 7)):
            kernel.set_up([[pair[0]], [pair[1]]], seat, die)
            for move in kernel.moves():
                if move == PASS or (move == POT and pair[seat] != POT):
                    continue  # ignore the other three islanders in each pot
                after = kernel.clone()
                after.play(move)
                rear, front = sorted(after.scores())
                if front == track.canoe:
                    return front
                if (rear, front) not in seen:
                    seen.add((rear, front))
                    waiting.append((rear, front))
    return max(front for _, front in seen)
