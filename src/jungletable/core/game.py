"""What a game gives the rest of the program, beside its kernel: options, positions and events."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from jungletable.core.coaching import Coach
from jungletable.core.drawing import Drawing
from jungletable.core.errors import IllegalMove
from jungletable.core.kernel import Kernel
from jungletable.core.move import FIELD_READERS, Event, Move
from jungletable.core.move_cache import MoveCache
from jungletable.support.fields import Field, Json

if TYPE_CHECKING:  # a game imports it when it is asked for, to keep the start quick
    from jungletable.core.encoder import Encoder

K = TypeVar("K", bound=Kernel)


class Notation(NamedTuple):
    """A move as the kernel's code, as text, and as fields."""

    verbs: tuple[str, ...]  # the words that moves start with
    write: Callable[[int], str]
    read: Callable[[str], int]  # plain text, legal or not; raises IllegalMove if it is no move
    fields: Callable[[int], Json]


class Page(NamedTuple):
    """What the page asks of the rules outside a game, so that it restates none of them."""

    facts: Callable[[], Mapping[str, object]]  # sizes, and lists of pieces
    tools: Mapping[str, Callable[[Field], object]]  # the editor's and the pad's calls, by name
    board_keys: tuple[str, ...]  # of a position and its details: what a picture of the board needs


@dataclass(frozen=True)
class Work(Generic[K]):
    """What players do in anyone's turn, and may forget at a real table."""

    by_hand: Json  # the options under which each piece of it is a move
    verb: str  # of those moves
    is_due: Callable[[K], bool]
    answers: Callable[[K], list[int]]  # the fullest first; the last does nothing
    question: Callable[[K], K | None]  # the position without those options, if it asks the actor
    spelt_out: Callable[[K, int | None], list[int]]  # the moves for an answer there, or for none


class Game(ABC, Generic[K]):
    name: str
    player_counts: range
    usual_players: int
    has_secrets = False
    teaching: Path  # the folder of its rules page, sheet, lessons and puzzles
    defaults: Json  # the options that every game has, with their defaults
    optional: tuple[str, ...] = ()  # text options, which are absent while they are empty
    unordered: tuple[str, ...] = ()  # a position's lists whose order has no effect

    notation: Notation
    drawing: Drawing
    coach: Coach[K]
    page: Page
    work: Work[K] | None = None

    def __init__(self) -> None:
        # Each move is made once, so that listing and playing moves are lookups.
        self.moves: dict[int, Move] = {}
        self.cache = MoveCache(self.move)
        self.codes: dict[str, int] = {}
        FIELD_READERS.update(dict.fromkeys(self.notation.verbs, self._fields_of))

    def __reduce__(self) -> str:
        return self.name.upper()  # a pickle names the one instance in the game's module

    def move(self, code: int) -> Move:
        if code not in self.moves:
            move = Move(self.notation.write(code))
            self.codes[move] = code
            self.moves[code] = move
        return self.moves[code]

    def _fields_of(self, text: str) -> Json:
        code = self.codes[text] if text in self.codes else self.notation.read(text)
        return self.notation.fields(code)

    def read_setup(self, players: Field, options: Field) -> K:
        """The start of a game."""
        count = players.integer(self.player_counts[0], self.player_counts[-1])
        known = self.defaults | dict.fromkeys(self.optional, "")
        options.only(*known)
        chosen = {name: options.get(name, value) for name, value in known.items()}
        return self.start(count, chosen)

    def setup_of(self, position: Field) -> K:
        """The start of the game that a position belongs to."""
        kernel = self.read_setup(position["players"], position["options"])
        for name, value in self.options(kernel).items():
            # Other keys are the user's own, but this one would seem to change the rules.
            stray = position.get(name, value)
            if type(stray.value) is not type(value) or stray.value != value:
                raise stray.refuse("field.belongs_in_options")
        return kernel

    def position(self, kernel: K, seats: Collection[int]) -> Json:
        """The position, with the secrets of these seats only."""
        setup = {"game": self.name, "players": kernel.players, "options": self.options(kernel)}
        return setup | self.write_position(kernel, seats)

    def events(self, before: K, code: int) -> list[Event]:
        """What a legal move causes, up to the next chance or choice."""
        after = before.clone()
        after.journal = []
        after.play(code)
        events = self.describe(before, code, after)
        if winners := after.winners():
            events.append({"type": "end", "winners": winners})
        return events

    @abstractmethod
    def start(self, players: int, options: dict[str, Field]) -> K: ...

    @abstractmethod
    def options(self, kernel: K) -> Json: ...

    @abstractmethod
    def why_not(self, kernel: K, code: int) -> IllegalMove:
        """The rule that a move breaks, in a game that is not over."""

    @abstractmethod
    def describe(self, before: K, code: int, after: K) -> list[Event]:
        """A move's events, from the journal that `after` kept."""

    @abstractmethod
    def write_position(self, kernel: K, seats: Collection[int]) -> Json: ...

    @abstractmethod
    def read_position(self, kernel: K, given: Field, seats: Collection[int]) -> K:
        """A kernel for the same table. The position must hold the secrets of these seats."""

    @abstractmethod
    def details(self, kernel: K) -> Json:
        """Public facts that a screen shows and would need rules to work out."""

    @abstractmethod
    def encoder(self, setup: K) -> "Encoder": ...

    @abstractmethod
    def told(self, happened: list[Event]) -> list[Event]:
        """The events of one move that a log tells, in the order in which it tells them."""

    def tie_breaks(self, kernel: K) -> list[int]:
        """For each seat, what decides between equal scores. More is better."""
        return [0] * kernel.players

    def preview(self, kernel: K, code: int) -> list[Event]:
        """What a player who weighs this legal move should be shown."""
        return self.events(kernel, code)

    def previews(self, kernel: K) -> dict[str, list[Event]]:
        return {str(self.move(code)): self.preview(kernel, code) for code in kernel.moves()}

    # What a game with secrets fills in.

    def with_secrets(self, public: Json, kernel: K, seat: int) -> Json:
        """A spectator's position, with what this seat knows added. It shares their other parts."""
        return public

    def secret_seat(self, kernel: K) -> int | None:
        """The only seat that will see the chance move that is due, if it is secret."""
        return None

    def concealed(self, seat: int) -> tuple[str, list[Event]]:
        """The move and events that everyone else gets in place of that seat's secret one."""
        raise NotImplementedError

    def stream_of(self, kernel: K) -> str:
        """Names what the next outcome of chance comes from. Deals depend on it, so it is fixed."""
        return f"seat {kernel.turn}"

    def guesses(self, kernel: K) -> list[K]:
        """Kernels that together allow every move that the actor's unknown secrets may allow."""
        return [kernel]

    def swap_for(self, kernel: K, code: int) -> tuple[str, str] | None:
        """If a move needs a secret that the actor does not hold but may: a secret move whose
        outcome they do hold, and the one to put in its place."""
        return None

    def surely_possible(self, kernel: K, played: int) -> list[int]:
        """The legal moves that the actor had for certain, if their secrets are only guessed."""
        return kernel.moves()

    def with_hand(self, kernel: K, hand: Field) -> K:
        """The kernel in which the actor holds the secrets that a person has named."""
        return kernel

    def guess_start(self, kernel: K, lines: Sequence[str], rng: Random) -> bool:
        """Fills in the secrets that a record's position leaves out. Says whether there were any."""
        return False

    def guess_move(self, kernel: K, lines: Sequence[str], rng: Random) -> tuple[str, bool] | None:
        """A secret chance move that is due and that the rest of a record does not spell out.

        With it comes whether it stands for the first of the lines, or goes before it.
        """
        return None


AnyGame = Game[Any]
