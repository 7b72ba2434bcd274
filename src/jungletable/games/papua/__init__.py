"""Papua, by Thilo Hutzler."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from jungletable.core.errors import IllegalMove
from jungletable.core.game import Difference, Game, Picture
from jungletable.core.move import Event
from jungletable.games.papua import page
from jungletable.games.papua.explain import events, reasons
from jungletable.games.papua.explain.groups import groups
from jungletable.games.papua.explain.mistakes import difference
from jungletable.games.papua.explain.move_facts import move_facts
from jungletable.games.papua.formats import notation, position
from jungletable.games.papua.render import terminal
from jungletable.games.papua.rules.boards import read_board
from jungletable.games.papua.rules.kernel import PapuaKernel
from jungletable.support.fields import Field, Json

if TYPE_CHECKING:
    from jungletable.core.encoder import Encoder
    from jungletable.support.svg import Sketch


class Papua(Game[PapuaKernel]):
    name = "papua"
    player_counts = range(3, 7)
    usual_players = 4
    teaching = Path(__file__).parent / "teaching"
    verbs = notation.VERBS
    defaults = {"board": "island", "family": False}  # noqa: RUF012 - never changed

    def start(self, players: int, options: dict[str, Field]) -> PapuaKernel:
        return PapuaKernel(players, read_board(options["board"]), options["family"].boolean())

    def options(self, kernel: PapuaKernel) -> Json:
        return {"board": kernel.track.name, "family": kernel.family}

    def write_move(self, code: int) -> str:
        return notation.write_move(code)

    def move_fields(self, code: int) -> Json:
        return notation.move_fields(code)

    def read_move(self, text: str) -> int:
        return notation.read_move(text)

    def why_not(self, kernel: PapuaKernel, code: int) -> IllegalMove:
        return reasons.why_not(kernel, code)

    def describe(self, before: PapuaKernel, code: int, after: PapuaKernel) -> list[Event]:
        return events.describe(before, code, after)

    def told(self, happened: list[Event]) -> list[Event]:
        return events.told(happened)

    def sketch(self, shown: Json, details: Json) -> "Sketch":
        from jungletable.games.papua.render.svg import sketch

        return sketch(shown, details)

    def encoder(self, setup: PapuaKernel) -> "Encoder":
        from jungletable.games.papua.formats.encoding import PapuaEncoder

        return PapuaEncoder(setup)

    def move_facts(self, kernel: PapuaKernel, line: Sequence[int]) -> list[Json]:
        facts = move_facts(kernel, line[0], self.events(kernel, line[0]))
        return sorted(facts, key=lambda fact: "drawback" in fact)

    def difference(
        self, kernel: PapuaKernel, worse: Sequence[int], better: Sequence[int]
    ) -> Difference:
        return difference(self.move_facts(kernel, worse), self.move_facts(kernel, better))

    def page_facts(self) -> page.PapuaFacts:
        return page.facts()

    def write_fields(self, fields: Field) -> str:
        return page.write_fields(fields)

    def write_position(self, kernel: PapuaKernel, seats: Collection[int]) -> Json:
        return position.write(kernel)

    def read_position(
        self, kernel: PapuaKernel, given: Field, seats: Collection[int]
    ) -> PapuaKernel:
        return position.read(kernel.blank(), given)

    def details(self, kernel: PapuaKernel) -> Json:
        spans = [[group[0], group[-1]] for group in groups(kernel)]
        return {"board": kernel.track.letters, "groups": spans}

    def draw(self, shown: Json, details: Json, names: Sequence[str], language: str) -> Picture:
        return terminal.draw(shown, details, names, language)


PAPUA = Papua()
