"""Finds what the bots know about a game."""

from typing import Any

from jungletable.bots.cacao import CacaoSkill
from jungletable.bots.game_ai import Skill
from jungletable.bots.papua import PapuaSkill
from jungletable.core.game import AnyGame

_BY_NAME: dict[str, Skill[Any]] = {"cacao": CacaoSkill(), "papua": PapuaSkill()}


def ai_of(game: AnyGame) -> Skill[Any]:
    return _BY_NAME[game.name]
