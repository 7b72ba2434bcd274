"""Papua, by Thilo Hutzler."""

from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING

from jungletable.core.coaching import Coach
from jungletable.core.drawing import Drawing
from jungletable.core.errors import IllegalMove
from jungletable.core.game import Game, Notation, Page
from jungletable.core.move import Event
from jungletable.games.papua.explain import events, reasons
from jungletable.games.papua.explain.groups import groups
from jungletable.games.papua.explain.mistakes import difference
from jungletable.games.papua.explain.move_facts import move_facts
from jungletable.games.papua.formats import position
from jungletable.games.papua.formats.notation import VERBS, move_fields, read_move, write_move
from jungletable.games.papua.page import facts, write_fields
from jungletable.games.papua.render import svg, terminal
from jungletable.games.papua.rules.boards import read_board
from jungletable.games.papua.rules.kernel import PapuaKernel
from jungletable.support.fields import Field, Json

if TYPE_CHECKING:
    from jungletable.core.encoder import Encoder


class Papua(Game[PapuaKernel]):
    name = "papua"
    player_counts = range(3, 7)
    usual_players = 4
    teaching = Path(__file__).parent / "teaching"
    defaults = {"board": "island", "family": False}  # noqa: RUF012 - never changed

    notation = Notation(VERBS, write_move, read_move, move_fields)
    drawing = Drawing(terminal.draw, svg.sketch)
    coach = Coach(move_facts, difference)
    page = Page(facts, {"write-move": write_fields}, ("pieces", "board", "groups"))

    def start(self, players: int, options: dict[str, Field]) -> PapuaKernel:
        return PapuaKernel(players, read_board(options["board"]), options["family"].boolean())

    def options(self, kernel: PapuaKernel) -> Json:
        return {"board": kernel.track.name, "family": kernel.family}

    def why_not(self, kernel: PapuaKernel, code: int) -> IllegalMove:
        return reasons.why_not(kernel, code)

    def describe(self, before: PapuaKernel, code: int, after: PapuaKernel) -> list[Event]:
        return events.describe(before, code, after)

    def told(self, happened: list[Event]) -> list[Event]:
        return events.told(happened)

    def encoder(self, setup: PapuaKernel) -> "Encoder":
        from jungletable.games.papua.formats.encoding import PapuaEncoder

        return PapuaEncoder(setup)

    def write_position(self, kernel: PapuaKernel, seats: Collection[int]) -> Json:
        return position.write(kernel)

    def read_position(
        self, kernel: PapuaKernel, given: Field, seats: Collection[int]
    ) -> PapuaKernel:
        return position.read(kernel.blank(), given)

    def details(self, kernel: PapuaKernel) -> Json:
        spans = [[group[0], group[-1]] for group in groups(kernel)]
        return {"board": kernel.track.letters, "groups": spans}


PAPUA = Papua()
