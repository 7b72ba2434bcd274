"""What a game gives the rest of the program, beside its kernel."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from jungletable.core.errors import IllegalMove
from jungletable.core.kernel import Kernel
from jungletable.core.move import CHANCE, FIELD_READERS, Event, Move
from jungletable.core.move_cache import MoveCache
from jungletable.support.fields import Field, Json

if TYPE_CHECKING:  # a game imports these when they are asked for, to keep the start quick
    from jungletable.core.encoder import Encoder
    from jungletable.support.svg import Sketch

K = TypeVar("K", bound=Kernel)
Picture = list[list[tuple[str, str]]]  # lines of (text, Rich style)
SEAT_STYLES = ("red", "blue", "magenta", "white", "green", "yellow")


def seat_letter(seat: int) -> str:
    return "ABCDEF"[seat]


def _standing(kernel: Kernel) -> str:
    turn = "chance" if kernel.actor == CHANCE else seat_letter(max(0, kernel.actor))
    winners = " ".join(map(seat_letter, kernel.winners() or []))
    return f"Won by {winners}" if winners else f"To move: {turn}"


def fact(code: str, **details: object) -> Json:
    """Something that a move does: a message's key with its arguments. `seat` gives its `name`."""
    return {"code": code, **details}


def drawback(code: str, **details: object) -> Json:
    """A fact that speaks against a move."""
    return fact(code, **details, drawback=True)


class Difference(NamedTuple):
    """Why one line is worse than another."""

    kind: str  # of mistake, which is also the id of the lesson about it
    misses: Json | None  # a fact about the better line that is not true of the worse one
    gives: Json | None  # a drawback that only the worse line has


class Game(ABC, Generic[K]):
    name: str
    player_counts: range
    usual_players: int
    has_secrets = False
    teaching: Path  # the folder of its rules page, sheet, lessons and puzzles
    verbs: tuple[str, ...]  # the words that its moves start with
    defaults: Json  # the options that every game has, with their defaults
    optional: tuple[str, ...] = ()  # text options, which are absent while they are empty
    unordered: tuple[
        str, ...
    ] = ()  # a position's lists that are in the order of play, to no effect

    def __init__(self) -> None:
        # Each move is made once, so that listing and playing moves are lookups.
        self.moves: dict[int, Move] = {}
        self.cache = MoveCache(self.move)
        self.codes: dict[str, int] = {}
        FIELD_READERS.update(dict.fromkeys(self.verbs, self._fields_of))

    def __reduce__(self) -> str:
        return self.name.upper()  # a pickle names the one instance in the game's module

    def move(self, code: int) -> Move:
        if code not in self.moves:
            move = Move(self.write_move(code))
            self.codes[move] = code
            self.moves[code] = move
        return self.moves[code]

    def _fields_of(self, text: str) -> Json:
        return self.move_fields(self.codes[text] if text in self.codes else self.read_move(text))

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
    def write_move(self, code: int) -> str: ...

    @abstractmethod
    def move_fields(self, code: int) -> Json: ...

    @abstractmethod
    def read_move(self, text: str) -> int:
        """The code of plain text, legal or not. Raises IllegalMove if it is no move at all."""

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
    def draw(self, shown: Json, details: Json, names: Sequence[str], language: str) -> Picture:
        """The position as lines of styled text."""

    @abstractmethod
    def sketch(self, shown: Json, details: Json) -> "Sketch":
        """The position as a picture."""

    @abstractmethod
    def encoder(self, setup: K) -> "Encoder": ...

    @abstractmethod
    def move_facts(self, kernel: K, line: Sequence[int]) -> list[Json]:
        """What a legal line of one player's moves does: its merits, and then its drawbacks.

        In each part the most important fact is first.
        """

    @abstractmethod
    def difference(self, kernel: K, worse: Sequence[int], better: Sequence[int]) -> Difference:
        """What most sets two legal lines of one player apart."""

    @abstractmethod
    def told(self, happened: list[Event]) -> list[Event]:
        """The events of one move that a log tells, in the order in which it tells them."""

    @abstractmethod
    def page_facts(self) -> Mapping[str, object]:
        """The sizes and lists of pieces that the page needs, so that it restates none."""

    @abstractmethod
    def write_fields(self, fields: Field) -> str:
        """The text of a player's move, legal or not, from the fields of its first event."""

    def end_turn(self, position: Field) -> Json | None:
        """An edited position without the rest of its turn, if this game's turns have steps."""
        return None

    def change_options(self, position: Field, options: Field) -> Json | None:
        """An edited position under other options, if this game's options change its pieces."""
        return None

    def tie_breaks(self, kernel: K) -> list[int]:
        """For each seat, what decides between equal scores. More is better."""
        return [0] * kernel.players

    def score_pad(self, given: Field) -> Json | None:
        """The result of a game at a real table, if this game has anything to add up."""
        return None

    def text(self, kernel: K, seats: Collection[int]) -> str:
        """The position in plain English text, with the secrets of these seats only."""
        names = [""] * kernel.players
        lines = self.draw(self.position(kernel, seats), self.details(kernel), names, "en")
        texts = ("".join(text for text, _ in line).rstrip() for line in lines)
        return "\n".join([*texts, _standing(kernel)])

    def picture(self, kernel: K, seats: Collection[int]) -> "Sketch":
        """Likewise, as a picture."""
        drawn = self.sketch(self.position(kernel, seats), self.details(kernel))
        drawn.add_line(_standing(kernel))
        return drawn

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

    def guess_start(self, kernel: K, lines: Sequence[str], rng: Random) -> bool:
        """Fills in the secrets that a record's position leaves out. Says whether there were any."""
        return False

    def guess_move(self, kernel: K, lines: Sequence[str], rng: Random) -> tuple[str, bool] | None:
        """A secret chance move that is due and that the rest of a record does not spell out.

        With it comes whether it stands for the first of the lines, or goes before it.
        """
        return None


AnyGame = Game[Any]
