"""Cacao, by Phil Walker-Harding."""

from collections.abc import Collection, Sequence
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from jungletable.core.coaching import Coach
from jungletable.core.drawing import Drawing
from jungletable.core.errors import IllegalMove
from jungletable.core.game import Game, Notation, Page, Work
from jungletable.core.move import Event
from jungletable.games.cacao import editing
from jungletable.games.cacao.explain import events, reasons, score_pad, work_by_hand
from jungletable.games.cacao.explain.mistakes import difference
from jungletable.games.cacao.explain.move_facts import move_facts
from jungletable.games.cacao.explain.set_up import set_up
from jungletable.games.cacao.explain.standings import standings
from jungletable.games.cacao.explain.usual_answers import usual_answers
from jungletable.games.cacao.formats import hidden_draws, position
from jungletable.games.cacao.formats.move_fields import move_fields
from jungletable.games.cacao.formats.notation import VERBS, read_move, write_move
from jungletable.games.cacao.modules.box import read_box
from jungletable.games.cacao.modules.kernel import ModuleKernel
from jungletable.games.cacao.page import facts, write_fields
from jungletable.games.cacao.render import svg, terminal
from jungletable.games.cacao.rules.kernel import CacaoKernel
from jungletable.support.fields import Field, Json

if TYPE_CHECKING:
    from jungletable.core.encoder import Encoder


class Cacao(Game[CacaoKernel]):
    name = "cacao"
    player_counts = range(2, 5)
    usual_players = 2
    has_secrets = True
    teaching = Path(__file__).parent / "teaching"
    defaults = {"work": "auto"}  # noqa: RUF012 - never changed
    optional = ("modules", "deck")
    unordered = ("filled", "pending")

    notation = Notation(VERBS, write_move, read_move, move_fields)
    drawing = Drawing(terminal.draw, svg.sketch)
    coach = Coach(move_facts, difference)
    work = Work(
        {"work": "manual"},
        "use",
        work_by_hand.is_due,
        work_by_hand.answers,
        work_by_hand.question,
        work_by_hand.spelt_out,
    )

    def __init__(self) -> None:
        super().__init__()
        tools = {
            "write-move": write_fields,
            "pad": score_pad.score,
            "set-up": set_up,
            "end-turn": editing.end_turn,
            "change-options": self._change_options,
        }
        self.page = Page(facts, tools, ("jungle", "workers", "emperor", "temples"))

    def _change_options(self, given: Field) -> Json:
        edited = given["position"]
        old, new = self.setup_of(edited), self.read_setup(edited["players"], given["options"])
        return editing.change_box(edited, old.box, new.box) | {"options": self.options(new)}

    def start(self, players: int, options: dict[str, Field]) -> CacaoKernel:
        manual = options["work"].choice(("auto", "manual")) == "manual"
        return position.start(read_box(players, options["modules"], options["deck"]), manual)

    def options(self, kernel: CacaoKernel) -> Json:
        return {"work": "manual" if kernel.manual else "auto", **kernel.box.options}

    def why_not(self, kernel: CacaoKernel, code: int) -> IllegalMove:
        return reasons.why_not(kernel, code)

    def describe(self, before: CacaoKernel, code: int, after: CacaoKernel) -> list[Event]:
        return events.describe(before, code, after)

    def told(self, happened: list[Event]) -> list[Event]:
        return events.told(happened)

    def preview(self, kernel: CacaoKernel, code: int) -> list[Event]:
        return events.preview(kernel, code)

    def previews(self, kernel: CacaoKernel) -> dict[str, list[Event]]:
        found = super().previews(kernel)
        for code in usual_answers(kernel):
            found[str(self.move(code))][0]["usual"] = True
        return found

    def encoder(self, setup: CacaoKernel) -> "Encoder":
        from jungletable.games.cacao.formats.encoding import CacaoEncoder
        from jungletable.games.cacao.formats.module_encoding import ModuleEncoder

        return ModuleEncoder(setup) if isinstance(setup, ModuleKernel) else CacaoEncoder(setup)

    def tie_breaks(self, kernel: CacaoKernel) -> list[int]:
        return list(kernel.cacao[: kernel.players])

    def with_secrets(self, public: Json, kernel: CacaoKernel, seat: int) -> Json:
        return position.with_hand(public, kernel, seat)

    def secret_seat(self, kernel: CacaoKernel) -> int | None:
        return kernel.due_to_draw()

    def concealed(self, seat: int) -> tuple[str, list[Event]]:
        return "draw ?", [{"type": "draw", "seat": seat, "shape": None}]

    def stream_of(self, kernel: CacaoKernel) -> str:
        seat = kernel.due_to_draw()
        return self.move(kernel.moves()[0]).split()[0] if seat is None else f"seat {seat}"

    def guesses(self, kernel: CacaoKernel) -> list[CacaoKernel]:
        return hidden_draws.with_each_shape(kernel)

    def swap_for(self, kernel: CacaoKernel, code: int) -> tuple[str, str] | None:
        return hidden_draws.swap_for(kernel, code)

    def surely_possible(self, kernel: CacaoKernel, played: int) -> list[int]:
        return hidden_draws.surely_possible(kernel, played)

    def with_hand(self, kernel: CacaoKernel, hand: Field) -> CacaoKernel:
        return hidden_draws.with_hand(kernel, hand)

    def guess_start(self, kernel: CacaoKernel, lines: Sequence[str], rng: Random) -> bool:
        return hidden_draws.guess_hands(kernel, lines, rng)

    def guess_move(
        self, kernel: CacaoKernel, lines: Sequence[str], rng: Random
    ) -> tuple[str, bool] | None:
        return hidden_draws.guess_draw(kernel, lines, rng)

    def write_position(self, kernel: CacaoKernel, seats: Collection[int]) -> Json:
        return position.write(kernel, seats)

    def read_position(
        self, kernel: CacaoKernel, given: Field, seats: Collection[int]
    ) -> CacaoKernel:
        return position.read(kernel.blank(), given, seats)

    def details(self, kernel: CacaoKernel) -> Json:
        return standings(kernel)


CACAO = Cacao()
