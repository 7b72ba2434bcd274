"""Looks up the `GameAI` that plays a kernel."""

from __future__ import annotations

from functools import cache
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from jungletable.core.kernel import Kernel
from jungletable.games.cacao.modules.kernel import ModuleKernel
from jungletable.games.cacao.rules.kernel import CacaoKernel
from jungletable.games.papua.rules.kernel import PapuaKernel

if TYPE_CHECKING:
    from jungletable.bots.game_ai import GameAI

# By name, since loading their compiled modules would delay the app's first move.
_BY_TYPE: dict[type[Kernel], str] = {
    CacaoKernel: "cacao:CacaoAI",
    ModuleKernel: "cacao.modules:ModulesAI",
    PapuaKernel: "papua:PapuaAI",
}


@cache
def _load(name: str) -> GameAI[Any]:
    ai: GameAI[Any] = resolve_name(f"jungletable.bots.{name}")()
    return ai


def ai_of(kernel: Kernel) -> GameAI[Any]:
    return _load(_BY_TYPE[type(kernel)])


def all_ais() -> list[GameAI[Any]]:
    return [*map(_load, _BY_TYPE.values())]
