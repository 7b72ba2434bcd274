"""Lists the inputs of Papua's network. Each islander outside the pot is an item.

The lists have fixed sizes: 5 rows for the table, 3 for a seat, and 16 for each of 24 islanders.
"""

import cython

from jungletable.bots.nn.inputs import TABLE_BAG, Inputs
from jungletable.bots.papua.input_layout import BAGS, ITEMS, LAYOUT
from jungletable.bots.weight_groups import offsets
from jungletable.games.papua.rules.kernel import PapuaKernel

if not cython.compiled:
    from jungletable.games.papua.rules.bits import bit, highest, lowest

PLAYERS, ROUNDS, OPENING, CLOSING = offsets(BAGS, "players", "rounds", "opening", "closing")
LEADER, TURN, POT, GAP = offsets(BAGS, "leader", "turn", "pot", "gap")
HOME, RANK, AHEAD, BEHIND, HAZARDS = offsets(ITEMS, "home", "rank", "ahead", "behind", "hazards")
SHORE, GROUP, PARTNERS = offsets(ITEMS, "shore", "group", "partners")
FOLLOWERS, PROGRESS = offsets(ITEMS, "followers", "progress")
ON_OPENING, ALONE, IN_GROUP, ON_CLOSING = range(4)
TABLE = TABLE_BAG
MARGIN = 12  # the arrays are by space + MARGIN, so that one can look behind the first space


class IslanderInputs:
    def __init__(self, setup: PapuaKernel) -> None:
        if not cython.compiled:
            self.grounds, self.hazards = [0] * 144, [0] * 144
            self.owners, self.statuses = [0] * 144, [0] * 144  # an owner is a seat + 1
            self.mobile_before = [0] * 144  # how many islanders behind a space can move
            self.leaders = [0] * 6
        self.inputs = Inputs(LAYOUT.item_size)
        letters = setup.track.letters
        self.canoe = len(letters) + 1
        self.first_round = len(letters) - len(letters.lstrip("s")) + 1
        self.last_round = len(letters.rstrip("s"))
        for space, ground in enumerate(f"{letters}C------", 1):
            self.grounds[space + MARGIN] = "socgC-".index(ground)
            ahead = letters[space:]
            self.hazards[space + MARGIN] = min(ahead.count("c"), 9) * 6 + min(ahead.count("g"), 5)

    def list_inputs(self, kernel: PapuaKernel) -> None:
        self.scan(kernel)
        self.inputs.clear()
        self.inputs.add(TABLE, PLAYERS + (kernel.players - 2) * 2 + kernel.family)
        self.inputs.add(TABLE, ROUNDS + (self.last_round - self.first_round) // 4)
        self.inputs.add(TABLE, OPENING + min(self.first_round - 1, 15))
        self.inputs.add(TABLE, CLOSING + min(self.canoe - self.last_round - 1, 15))
        self.inputs.add(TABLE, LEADER + min(self.canoe - highest(kernel.taken | 1), 63))
        at = 0
        for seat in range(kernel.players):
            rest, count, mobile = kernel.held[seat], 0, 0
            while rest:
                space = highest(rest)
                rest ^= bit(space)
                self.list_islander(kernel, seat, space, count, at)
                mobile += self.statuses[space + MARGIN] != ALONE
                count += 1
                at += 16
            self.inputs.item_ends[seat + 1] = at
            place = (seat - kernel.turn + kernel.players) % kernel.players
            rival = highest((kernel.taken ^ kernel.held[seat]) | 1)
            self.inputs.add(seat, TURN + (kernel.players - 2) * 6 + place)
            self.inputs.add(seat, POT + (4 - count) * 5 + mobile)
            self.inputs.add(seat, GAP + min(max(self.leaders[seat] - rival, -16), 16) + 16)

    def scan(self, kernel: PapuaKernel) -> None:
        for space in range(self.canoe + MARGIN + 7):
            self.owners[space] = 0
        walkers, grouped = kernel.taken & kernel.track.rounds, 0
        for seat in range(kernel.players):
            rest = kernel.held[seat]
            self.leaders[seat] = highest(rest | 1)
            own = rest & walkers
            rivals = walkers ^ own
            grouped |= own & ((rivals << 1) | (rivals >> 1))
            while rest:
                self.owners[lowest(rest) + MARGIN] = seat + 1
                rest &= rest - 1
        for _ in range(3):
            grouped |= ((grouped << 1) | (grouped >> 1)) & walkers
        rest = kernel.taken
        while rest:
            space = lowest(rest)
            rest &= rest - 1
            if walkers & bit(space):
                self.statuses[space + MARGIN] = IN_GROUP if grouped & bit(space) else ALONE
            else:
                self.statuses[space + MARGIN] = (
                    ON_CLOSING if space > self.last_round else ON_OPENING
                )
        mobile = 0
        for space in range(MARGIN, self.canoe + MARGIN + 1):
            self.mobile_before[space] = mobile
            mobile += (self.owners[space] != 0) & (self.statuses[space] != ALONE)

    def occupant(self, seat: int, space: int) -> int:
        """Returns 0 for nobody, 1 for the seat, 2 for a rival that can move, 3 for one alone."""
        owner = self.owners[space + MARGIN]
        if not owner:
            return 0
        return 1 if owner == seat + 1 else 3 if self.statuses[space + MARGIN] == ALONE else 2

    def list_islander(self, kernel: PapuaKernel, seat: int, space: int, rank: int, at: int) -> None:
        status = self.statuses[space + MARGIN]
        place = (seat - kernel.turn + kernel.players) % kernel.players
        self.inputs.items[at] = HOME + status * 64 + min(self.canoe - space, 63)
        self.inputs.items[at + 1] = RANK + (status * 4 + rank) * 6 + place
        kind = status % 3
        for step in range(6):
            ground = (kind * 6 + step) * 6 + self.grounds[space + step + 1 + MARGIN]
            occupant = self.occupant(seat, space + step + 1)
            self.inputs.items[at + 2 + step] = AHEAD + ground * 4 + occupant
        for half in range(2):
            pattern = status * 2 + half
            for step in range(3):
                pattern = pattern * 4 + self.occupant(seat, space - 3 * half - step - 1)
            self.inputs.items[at + 8 + half] = BEHIND + pattern
        hazards = self.hazards[space + MARGIN] + (60 if status == IN_GROUP else 0)
        self.inputs.items[at + 10] = HAZARDS + hazards
        shore = self.last_round - space if status != ON_CLOSING else space - self.last_round
        self.inputs.items[at + 11] = SHORE + status * 48 + min(shore, 47)
        far = self.mobile_before[space + MARGIN - 12]
        near = self.mobile_before[space + MARGIN - 6] - far
        ahead = self.mobile_before[self.canoe + MARGIN] - self.mobile_before[space + MARGIN + 1]
        followers = ((status * 4 + min(near, 3)) * 4 + min(far // 2, 3)) * 4 + min(ahead, 3)
        self.inputs.items[at + 12] = FOLLOWERS + followers
        self.inputs.items[at + 13] = PROGRESS + status * 16 + space * 16 // (self.canoe + 1)
        self.inputs.items[at + 14], self.inputs.items[at + 15] = 0, 0
        if status == IN_GROUP:
            self.list_group(kernel, seat, space, at + 14)

    def list_group(self, kernel: PapuaKernel, seat: int, space: int, at: int) -> None:
        first, last = space, space
        while first > self.first_round and self.owners[first - 1 + MARGIN]:
            first -= 1
        while last < self.last_round and self.owners[last + 1 + MARGIN]:
            last += 1
        seats, leading, own = 0, 0, 0
        for member in range(first, last + 1):
            owner = self.owners[member + MARGIN] - 1
            if owner == seat:
                own += 1
            else:
                seats |= 1 << owner
                leading += self.leaders[owner] == member
        place = (seat - kernel.turn + kernel.players) % kernel.players
        rivals, sooner = 0, 0
        for turns in range(kernel.players):
            if (seats >> ((kernel.turn + turns) % kernel.players)) & 1:
                rivals += 1
                sooner += turns < place
        size = min(last - space, 4) * 5 + min(space - first, 4)
        self.inputs.items[at] = GROUP + size * 4 + min(rivals, 3)
        self.inputs.items[at + 1] = PARTNERS + (min(sooner, 3) * 3 + min(leading, 2)) * 4 + own - 1
