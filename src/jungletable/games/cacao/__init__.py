"""Cacao, by Phil Walker-Harding."""

from collections.abc import Collection, Sequence
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from jungletable.core.errors import IllegalMove
from jungletable.core.fields import Field
from jungletable.core.game import Game, Picture
from jungletable.core.move import Event, Json
from jungletable.games.cacao import drawing, events, guessing, notation, pad, position, reasons
from jungletable.games.cacao.kernel import CacaoKernel
from jungletable.games.cacao.merits import merits
from jungletable.games.cacao.play import CacaoSkill
from jungletable.games.cacao.standings import standings

if TYPE_CHECKING:
    from jungletable.core.encoder import Encoder
    from jungletable.core.sketch import Sketch


class Cacao(Game[CacaoKernel]):
    name = "cacao"
    player_counts = range(2, 5)
    usual_players = 2
    has_secrets = True
    skill = CacaoSkill()
    teaching = Path(__file__).parent / "teaching"
    verbs = notation.VERBS
    defaults = {"work": "auto"}  # noqa: RUF012 - never changed

    def start(self, players: int, options: dict[str, Field]) -> CacaoKernel:
        return position.start(players, options["work"].choice(("auto", "manual")) == "manual")

    def options(self, kernel: CacaoKernel) -> Json:
        return {"work": "manual" if kernel.manual else "auto"}

    def write_move(self, code: int) -> str:
        return notation.write_move(code)

    def read_move(self, text: str) -> int:
        return notation.read_move(text)

    def why_not(self, kernel: CacaoKernel, code: int) -> IllegalMove:
        return reasons.why_not(kernel, code)

    def describe(self, before: CacaoKernel, code: int, after: CacaoKernel) -> list[Event]:
        return events.describe(before, code, after)

    def told(self, happened: list[Event]) -> list[Event]:
        return events.told(happened)

    def preview(self, kernel: CacaoKernel, code: int) -> list[Event]:
        return events.preview(kernel, code)

    def sketch(self, shown: Json, details: Json) -> "Sketch":
        from jungletable.games.cacao.sketching import sketch

        return sketch(shown, details)

    def encoder(self, table: CacaoKernel) -> "Encoder":
        from jungletable.games.cacao.encoding import CacaoEncoder

        return CacaoEncoder(table)

    def merits(self, kernel: CacaoKernel, code: int) -> list[Json]:
        return list(merits(kernel.sample(0), code, self.skill.guide(kernel, learned=True)))

    def score_pad(self, given: Field) -> Json:
        return pad.score(given)

    def secret_seat(self, kernel: CacaoKernel) -> int | None:
        return kernel.due_to_draw()

    def concealed(self, seat: int) -> tuple[str, list[Event]]:
        return "draw ?", [{"type": "draw", "seat": seat, "shape": None}]

    def guess_start(self, kernel: CacaoKernel, lines: Sequence[str], rng: Random) -> bool:
        return guessing.guess_hands(kernel, lines, rng)

    def guess_move(
        self, kernel: CacaoKernel, lines: Sequence[str], rng: Random
    ) -> tuple[str, bool] | None:
        return guessing.guess_draw(kernel, lines, rng)

    def write_position(self, kernel: CacaoKernel, seats: Collection[int]) -> Json:
        return position.write(kernel, seats)

    def read_position(
        self, kernel: CacaoKernel, given: Field, seats: Collection[int]
    ) -> CacaoKernel:
        return position.read(CacaoKernel(kernel.players, kernel.manual), given, seats)

    def details(self, kernel: CacaoKernel) -> Json:
        return standings(kernel)

    def draw(self, shown: Json, details: Json, names: Sequence[str], language: str) -> Picture:
        return drawing.draw(shown, details, names, language)


CACAO = Cacao()
