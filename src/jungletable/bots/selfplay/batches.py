"""One batch of self-play, which any machine that has the package can play."""

import random
from dataclasses import dataclass
from itertools import cycle

from jungletable.bots.nn.network_file import unpack
from jungletable.bots.registry import ai_of
from jungletable.bots.selfplay.cacao import CacaoGames
from jungletable.bots.selfplay.examples import Examples
from jungletable.bots.selfplay.papua import PapuaGames
from jungletable.core.internals import kernel_of
from jungletable.core.state import State
from jungletable.games.cacao.rules.kernel import CacaoKernel
from jungletable.games.papua.rules.kernel import PapuaKernel


@dataclass(frozen=True)
class SelfPlayBatch:
    starts: list[State]  # of one game and one number of players; they take turns
    weights: bytes
    seed: int
    size: int  # the least number of examples
    iterations: int  # of each search in Cacao
    td_lambda: float

    def play(self) -> tuple[int, Examples]:
        rng, examples = random.Random(self.seed), Examples()
        tables = cycle(self._games(start, rng) for start in self.starts)
        while len(examples) < self.size:
            next(tables).play(examples)
        return self.seed, examples

    def _games(self, start: State, rng: random.Random) -> CacaoGames | PapuaGames:
        setup = kernel_of(start)
        weights = unpack(self.weights, ai_of(setup).inputs)
        match setup:
            case CacaoKernel():
                return CacaoGames(setup, weights, rng, self.iterations, self.td_lambda)
            case PapuaKernel():
                return PapuaGames(setup, weights, rng, self.td_lambda)
        raise NotImplementedError(f"{start.game} has no self-play in bots/selfplay/")
