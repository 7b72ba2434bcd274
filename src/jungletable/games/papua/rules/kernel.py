"""Papua's rules. Each seat's islanders are stored as a bit set of spaces."""

import cython

from jungletable.core.kernel import Kernel
from jungletable.core.move import CHANCE, OVER, PLAYOUT_LIMIT
from jungletable.core.rng import Rng
from jungletable.games.papua.rules.codes import (
    CAUGHT,
    HIT,
    ISLANDERS,
    MOVED,
    PASS,
    POT,
    ROLL,
    STRANDED,
)
from jungletable.games.papua.rules.track import Track

if not cython.compiled:
    from jungletable.games.papua.rules.bits import (
        FIRST_SHIFT,
        LAST_MASK,
        SINGLE,
        bit,
        highest,
        lowest,
    )


class PapuaKernel(Kernel):
    def __init__(self, players: int, track: Track, family: bool) -> None:
        if not cython.compiled:
            self.held = [0] * 6  # each seat's spaces; its other islanders are in the pot
            self.opening_rolls = [0] * 6
        self.journal = None
        self.players = players
        self.track = track
        self.family = family
        self.taken = 0
        self.die = 0
        self.contenders = (1 << players) - 1  # a bit for each seat still rolling to start
        self.turn = 0
        self.actor = CHANCE

    def blank(self) -> "PapuaKernel":
        return PapuaKernel(self.players, self.track, self.family)

    def copy_public(self, other: Kernel) -> None:
        self.copy_table(cython.cast(PapuaKernel, other))

    def copy_table(self, other: "PapuaKernel") -> None:
        self.held[:] = other.held
        self.opening_rolls[:] = other.opening_rolls
        self.taken, self.die, self.contenders = other.taken, other.die, other.contenders
        self.turn, self.actor = other.turn, other.actor

    def score(self, seat: int) -> int:
        return highest(self.held[seat] | 1)

    def winner_bits(self) -> int:
        winners = 0
        for seat in range(self.players):
            if self.held[seat] & bit(self.track.canoe):
                winners |= 1 << seat
        return winners

    # Listing moves.

    def has_one_in_pot(self, seat: int) -> bool:
        rest = self.held[seat]  # each step drops its lowest space
        rest &= rest - 1
        rest &= rest - 1
        return (rest & (rest - 1)) == 0

    def ends_in_group(self, seat: int, start: int, end: int) -> bool:
        """Returns whether an islander that moves alone lands in a run that includes a rival."""
        landing = bit(end)
        if not landing & self.track.rounds & ~self.track.cannibals:
            return False
        own = self.held[seat] & self.track.rounds & ~bit(start)
        run = landing
        for _ in range(ISLANDERS - 1):
            run |= ((run << 1) | (run >> 1)) & own
        rivals = self.taken & self.track.rounds & ~self.held[seat] & ~landing
        return (((run << 1) | (run >> 1)) & rivals) != 0

    def list_for(self, seat: int, die: int, out: list[int]) -> int:
        """Writes a seat's moves for this roll, except the pass, and returns their count."""
        own = self.held[seat] & self.track.rounds
        rivals = (self.taken & self.track.rounds) ^ own
        singles = (self.held[seat] & self.track.squares) | self.has_one_in_pot(seat)
        singles &= self.track.in_reach[die]
        alone = singles & self.track.unhindered[die * 32 + 1]
        seeking = singles ^ alone  # these jump a god space, so like a solo they must join a group
        count = 0
        beside_rival = (rivals << 1) | (rivals >> 1)
        grouped = own & beside_rival
        if grouped:
            count = self.list_blocks(own, rivals, die, out)
            for _ in range(ISLANDERS - 1):
                grouped |= ((grouped << 1) | (grouped >> 1)) & own
            # Skip the solo moves that land beside nobody, which are most of them.
            seeking |= grouped & ((beside_rival | (grouped << 1) | (grouped >> 1)) >> die)
        while seeking:
            space = lowest(seeking)
            seeking &= seeking - 1
            out[count] = space * SINGLE
            count += self.ends_in_group(seat, space, space + die)
        while alone:
            out[count] = lowest(alone) * SINGLE
            count += 1
            alone &= alone - 1
        return count

    def list_blocks(self, own: int, rivals: int, die: int, out: list[int]) -> int:
        """Lists block moves by growing all blocks at once. A bit marks a block's first space."""
        walkers = own | rivals
        count = 0
        length = 2
        own_ahead, rivals_ahead = own >> 1, rivals >> 1
        firsts = walkers & (walkers >> 1)
        if self.family:
            firsts &= ~(walkers << 1)
        while firsts:
            own |= own_ahead
            rivals |= rivals_ahead
            own_ahead >>= 1
            rivals_ahead >>= 1
            longer = firsts & (own_ahead | rivals_ahead)
            legal = firsts & own & rivals & self.track.unhindered[die * 32 + length]
            if self.family:
                legal &= ~longer
            while legal:
                out[count] = lowest(legal) * SINGLE + length - 1
                count += 1
                legal &= legal - 1
            firsts = longer
            length += 1
        return count

    def list_moves(self, out: list[int]) -> int:
        if self.actor == OVER:
            return 0
        if self.actor == CHANCE:
            for face in range(6):
                out[face] = ROLL + face + 1
            return 6
        count = self.list_for(self.turn, self.die, out)
        out[count] = PASS
        return max(count, 1)

    def random_move(self, rng: Rng) -> int:
        if not cython.compiled:
            moves = [0] * 320
        if self.actor == CHANCE:
            return ROLL + rng.below(6) + 1
        return moves[rng.below(self.list_moves(moves))]

    def play_out(self, rng: Rng) -> int:
        """A faster `Kernel.play_out`, which uses one random number for a whole turn."""
        if not cython.compiled:
            moves = [0] * 320
        while self.actor != OVER and (self.contenders or self.die):
            self.apply(self.random_move(rng))
        for _ in range(PLAYOUT_LIMIT // 2):
            if self.actor == OVER:
                return self.winner_bits()
            # Scaling a fraction, here of 32 bits and of 28, is quicker than a remainder.
            bits = rng.next()
            self.die = (((bits >> 32) * 6) >> 32) + 1
            count = self.list_for(self.turn, self.die, moves)
            moves[count] = PASS
            self.finish_turn(moves[((bits & 0xFFFFFFF) * count) >> 28])
        return (1 << self.players) - 1

    def is_stranded(self) -> bool:
        if not cython.compiled:
            moves = [0] * 320
        for seat in range(self.players):
            if self.has_one_in_pot(seat):
                return False  # a 1 always leaves the pot
        for seat in range(self.players):
            for die in range(1, 7):
                if self.list_for(seat, die, moves):
                    return False
        return True

    # Playing moves.

    def apply(self, move: int) -> None:
        if move >= ROLL:
            if self.contenders:
                self.roll_to_start(move - ROLL)
            else:
                self.die = move - ROLL
                self.actor = self.turn
        else:
            self.finish_turn(move)

    def finish_turn(self, move: int) -> None:
        self.actor = CHANCE
        if move != PASS:
            self.advance(move >> FIRST_SHIFT, move & LAST_MASK)
        self.die = 0
        self.turn = 0 if self.turn + 1 == self.players else self.turn + 1
        if self.actor != OVER and self.is_stranded():
            self.send_rearmost_back()

    def advance(self, first: int, last: int) -> None:
        lifted = bit(last + 1) - bit(first)
        landing = lifted << self.die
        standing = landing & ~self.track.cannibals
        staying = ~(lifted | landing)
        self.held[self.turn] |= first == POT  # during this move the pot counts as space 0
        if self.journal is not None:
            self.note_move(lifted, landing)
        for seat in range(self.players):
            held = self.held[seat]
            self.held[seat] = (held & staying) | (((held & lifted) << self.die) & standing)
        self.taken = (self.taken & staying) | standing
        if last + self.die == self.track.canoe:
            self.actor = OVER

    def note_move(self, lifted: int, landing: int) -> None:
        for seat in range(self.players):
            movers = self.held[seat] & lifted
            self.note_each(MOVED, seat, movers)
            self.note_each(HIT, seat, self.held[seat] & landing & ~lifted)
            self.note_each(CAUGHT, seat, (movers << self.die) & self.track.cannibals)

    def note_each(self, kind: int, seat: int, spaces: int) -> None:
        while spaces:
            self.note(kind, seat, lowest(spaces), 0, 0, 0)
            spaces &= spaces - 1

    def send_rearmost_back(self) -> None:
        for seat in range(self.players):
            rearmost = bit(lowest(self.held[seat]))
            self.held[seat] ^= rearmost
            self.taken ^= rearmost
            if self.journal is not None:
                self.note_each(STRANDED, seat, rearmost)

    def roll_to_start(self, die: int) -> None:
        self.opening_rolls[self.turn] = die
        if (self.contenders >> self.turn) == 1:  # the last contender has rolled
            best = 0
            for seat in range(self.players):
                if self.opening_rolls[seat] > best:
                    best = self.opening_rolls[seat]
                    self.contenders = 0
                if self.opening_rolls[seat] == best:
                    self.contenders |= 1 << seat
                self.opening_rolls[seat] = 0
            self.turn = -1
        self.turn += 1
        while not (self.contenders >> self.turn) & 1:
            self.turn += 1
        if self.contenders == (1 << self.turn):
            self.contenders = 0

    # Callable from Python. The caller must check the spaces.

    def pieces(self) -> list[list[int]]:
        """Returns each seat's four spaces, sorted."""
        return [spaces_of(self.held[seat]) for seat in range(self.players)]

    def set_up(self, pieces: list[list[int]], turn: int, die: int) -> None:
        self.taken = 0
        for seat, spaces in enumerate(pieces):
            self.held[seat] = sum([bit(space) for space in spaces if space != POT])
            self.taken |= self.held[seat]
        self.turn, self.die, self.contenders = turn, die, 0
        self.actor = OVER if self.winner_bits() else turn if die else CHANCE


def spaces_of(held: int) -> list[int]:
    spaces = [POT] * ISLANDERS
    while held:
        spaces.append(lowest(held))
        held &= held - 1
    return spaces[-ISLANDERS:]
