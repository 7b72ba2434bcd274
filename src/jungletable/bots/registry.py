"""Looks up the `GameAI` of a game."""

from typing import Any

from jungletable.bots.cacao import CacaoAI
from jungletable.bots.game_ai import GameAI
from jungletable.bots.papua import PapuaAI
from jungletable.core.game import AnyGame

_BY_NAME: dict[str, GameAI[Any]] = {"cacao": CacaoAI(), "papua": PapuaAI()}


def ai_of(game: AnyGame) -> GameAI[Any]:
    return _BY_NAME[game.name]
