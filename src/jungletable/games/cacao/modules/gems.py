"""The module `gems`: the cart, the gems on each mine, and the masks that sets of gems earn.

A handful of up to six gems is one number, with a digit in base 7 for each colour. A face-up gem
mine is the code GEMMINE plus its handful.
"""

from typing import Final

import cython

from jungletable.core.rng import Rng
from jungletable.games.cacao.rules.codes import MASK, TAKE
from jungletable.games.cacao.rules.tiles import GEMMINE
from jungletable.games.cacao.rules.villages import Villages

COLOURS: Final = "rgbw"
MINE_SIZE: Final = 6
MASKS: Final = (8, 8, 9, 9, 10, 10, 12)
IN_SUPPLY, NOT_IN_PLAY = -1, -2  # where a mask is, if no seat has it
# The same for compiled code, whose variables Python cannot read.
FULL_MINE, SUPPLY, MASK_WORTH = MINE_SIZE, IN_SUPPLY, MASKS
ONE = (1, 7, 49, 343)  # the handful of one gem of each colour


def gems_in_box(players: int) -> int:
    """Returns how many gems there are of each colour."""
    return 6 if players == 2 else 8


def masks_in_box(players: int) -> tuple[int, ...]:
    return MASKS[:6] if players == 2 else MASKS


def handful_of(letters: str) -> int:
    return sum([ONE[COLOURS.index(letter)] for letter in letters])


def letters_of(handful: int) -> str:
    return "".join([COLOURS[colour] * count_colour(handful, colour) for colour in range(4)])


def count_colour(handful: int, colour: int) -> int:
    return handful // ONE[colour] % 7


def count_gems(handful: int) -> int:
    return handful % 7 + handful // 7 % 7 + handful // 49 % 7 + handful // 343


def list_handfuls(mine: int, size: int, out: list[int]) -> int:
    """Writes each different handful of this size that can be taken, and returns how many."""
    reds, greens, blues, whites = mine % 7, mine // 7 % 7, mine // 49 % 7, mine // 343
    count = 0
    for red in range(min(size, reds), -1, -1):
        for green in range(min(size - red, greens), -1, -1):
            for blue in range(min(size - red - green, blues), -1, -1):
                white = size - red - green - blue
                if white <= whites:
                    out[count] = red + green * 7 + blue * 49 + white * 343
                    count += 1
    return count


def only_handful(mine: int, workers: int) -> int:
    """Returns what these workers take from a mine, or -1 if there is a choice."""
    size = count_gems(mine)
    if workers >= size:
        return mine
    for colour in range(4):
        if mine == size * ONE[colour]:
            return workers * ONE[colour]
    return -1


class Gems:
    def __init__(self) -> None:
        if not cython.compiled:
            self.cart = [0] * 4  # by colour
            self.held = [0] * 16  # by seat * 4 + colour
            self.squares, self.handfuls = [0] * 5, [0] * 5  # of the mines that are laid
        self.mask_owners = [NOT_IN_PLAY] * 7
        self.mine_count = 0
        self.loading = 0  # the revealed mine that is getting its gems, if there is one

    def copy_from(self, other: "Gems") -> None:
        self.cart[:] = other.cart
        self.held[:] = other.held
        self.squares[:] = other.squares
        self.handfuls[:] = other.handfuls
        self.mask_owners[:] = other.mask_owners
        self.mine_count, self.loading = other.mine_count, other.loading

    def cart_size(self) -> int:
        return self.cart[0] + self.cart[1] + self.cart[2] + self.cart[3]

    def random_colour(self, rng: Rng) -> int:
        index = rng.below(self.cart_size())
        colour = 0
        for passed in range(3):
            index -= self.cart[passed]
            colour += index >= 0
        return colour

    def load(self, colour: int) -> None:
        self.cart[colour] -= 1
        self.loading += ONE[colour]

    def is_loaded(self) -> bool:
        return count_gems(self.loading - GEMMINE) == FULL_MINE or self.cart_size() == 0

    def lay_mine(self, square: int, handful: int) -> None:
        self.squares[self.mine_count], self.handfuls[self.mine_count] = square, handful
        self.mine_count += 1

    def mine_index(self, square: int) -> int:
        index = 0
        while self.squares[index] != square:
            index += 1
        return index

    def on_mine(self, square: int) -> int:
        return self.handfuls[self.mine_index(square)]

    def take(self, table: Villages, seat: int, square: int, handful: int) -> None:
        """Moves gems from a mine to a seat, and exchanges each full set for the lowest mask."""
        self.handfuls[self.mine_index(square)] -= handful
        sets = 99
        for colour in range(4):
            self.held[seat * 4 + colour] += count_colour(handful, colour)
            sets = min(sets, self.held[seat * 4 + colour])
        for mask in range(7):
            if sets and self.mask_owners[mask] == SUPPLY:
                sets -= 1
                self.mask_owners[mask] = seat
                for colour in range(4):
                    self.held[seat * 4 + colour] -= 1
                if table.journal is not None:
                    table.note(MASK, seat, square, 0, MASK_WORTH[mask], 0)

    def take_noted(self, table: Villages, seat: int, square: int, handful: int) -> None:
        if table.journal is not None:
            table.note(TAKE, seat, square, handful, count_gems(handful), 0)
        self.take(table, seat, square, handful)

    def next_mask(self) -> int:
        """Returns the worth of the lowest mask left, or 0."""
        for mask in range(7):
            if self.mask_owners[mask] == SUPPLY:
                return MASK_WORTH[mask]
        return 0

    def score(self, seat: int) -> int:
        total = 0
        for colour in range(4):
            total += self.held[seat * 4 + colour]
        for mask in range(7):
            if self.mask_owners[mask] == seat:
                total += MASK_WORTH[mask]
        return total

    # Callable from Python.

    def put_mine(self, square: int, handful: int) -> None:
        self.lay_mine(square, handful)

    def mines(self) -> dict[int, int]:
        """Returns the handful on each laid mine, by its square."""
        return {self.squares[index]: self.handfuls[index] for index in range(self.mine_count)}

    def masks_of(self, owner: int) -> list[int]:
        return [MASKS[mask] for mask in range(7) if self.mask_owners[mask] == owner]

    def held_by(self, seat: int) -> list[int]:
        return [self.held[seat * 4 + colour] for colour in range(4)]
