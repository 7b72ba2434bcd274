"""What a line of one player's moves does, counted for hints and reviews."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from jungletable.core.move import CHANCE, Event
from jungletable.games.cacao.explain import events
from jungletable.games.cacao.explain.usual_answers import finish_work
from jungletable.games.cacao.rules import codes, tiles
from jungletable.games.cacao.rules.kernel import CacaoKernel

_SAME_GAIN = {"dig": "take", "farmer": "harvest"}


@dataclass
class Outcome:
    before: CacaoKernel
    after: CacaoKernel
    line: Sequence[int]
    events: list[Event]

    @property
    def seat(self) -> int:
        return self.before.actor

    @property
    def rivals(self) -> list[int]:
        return [seat for seat in range(self.before.players) if seat != self.seat]

    @property
    def is_cut_short(self) -> bool:
        """Whether a tile or a gem is drawn before the workers work."""
        return self.after.phase == codes.FILLING and self.after.actor == CHANCE

    @property
    def laid(self) -> tuple[int, int, int] | None:
        """The verb, way and square of the worker tile, if the line lays one."""
        moves = map(codes.unpack, self.line)
        return next((move for move in moves if move[0] in (codes.PLACE, codes.OVERBUILD)), None)

    @property
    def crew(self) -> int:
        """The most workers on one edge of the tile that is laid."""
        return max(tiles.WORKERS[self.laid[1] * 4 + side] for side in range(4)) if self.laid else 0

    @property
    def waiting(self) -> int:
        """How many workers of that tile face a square that can still be filled."""
        if not self.laid or not self.after.tiles_to_lay() or self.is_cut_short:
            return 0
        _, way, square = self.laid
        return sum(
            tiles.WORKERS[way * 4 + side]
            for side, step in enumerate(codes.STEP)
            if not self.after.board.tile_at(square + step)
        )

    def gains(self, seat: int) -> Counter[str]:
        """The amount of each kind of work that a seat has done."""
        amounts = Counter[str]()
        for event in self.events:
            if event.get("seat") == seat:
                kind: str = event["type"]
                amounts[_SAME_GAIN.get(kind, kind)] += event.get("amount", 0)
        return +amounts

    def total(self, kind: str, key: str) -> int:
        """Adds up one field of the player's own events of one type."""
        return sum(e[key] for e in self.events if (e["type"], e.get("seat")) == (kind, self.seat))

    def with_work_done(self) -> "Outcome":
        """Goes on to the end of the work, with no more squares filled and everything sold."""
        after = self.after.clone()
        after.journal = []
        finish_work(after.simplified())
        return Outcome(self.before, after, self.line, [*self.events, *events.noted(after)])


def outcome_of(before: CacaoKernel, line: Sequence[int]) -> Outcome:
    after, happened = before.clone(), list[Event]()
    for code in line:
        step, after.journal = after.clone(), []
        after.play(code)
        happened += events.describe(step, code, after)
    return Outcome(before, after, line, happened)
