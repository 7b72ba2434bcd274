"""Looks up the `GameAI` that plays a kernel."""

from typing import Any

from jungletable.bots.cacao import CacaoAI
from jungletable.bots.cacao.modules import ModulesAI
from jungletable.bots.game_ai import GameAI
from jungletable.bots.papua import PapuaAI
from jungletable.core.kernel import Kernel
from jungletable.games.cacao.modules.kernel import ModuleKernel
from jungletable.games.cacao.rules.kernel import CacaoKernel
from jungletable.games.papua.rules.kernel import PapuaKernel

_BY_TYPE: dict[type[Kernel], GameAI[Any]] = {
    CacaoKernel: CacaoAI(),
    ModuleKernel: ModulesAI(),
    PapuaKernel: PapuaAI(),
}
ALL_AIS = tuple(_BY_TYPE.values())


def ai_of(kernel: Kernel) -> GameAI[Any]:
    return _BY_TYPE[type(kernel)]
