"""Measures Cacao with modules: the engine's speed, and `expert`'s use of each module."""

import argparse
from dataclasses import dataclass
from functools import partial
from statistics import fmean

import jungletable as jt
from benchmarks.matches import SEED
from benchmarks.speed import middle
from jungletable.arena.bot_host import Chooser
from jungletable.arena.entrants import Entrant
from jungletable.arena.match import Match, Outcome
from jungletable.arena.parallel import play_games
from jungletable.arena.statistics import Standing
from jungletable.bots.budget import Budget
from jungletable.bots.levels import ExpertBot
from jungletable.cli.commands.bench import per_second, workloads
from jungletable.support.cpus import cores
from testkit.games import walk

# By module: the tiles at which it is declined, which takes manual work. The emperor and the new
# workers cannot be declined.
DECLINED_TILES = {
    "map": (),
    "huts": (),
    "watering": ("watering",),
    "chocolate": ("kitchen",),
    "gems": ("gemmine",),
    "tree": ("tree",),
}


class Decliner(ExpertBot):
    """An `expert` that spends no token, builds no hut, and leaves the module's tiles unused."""

    def __init__(self, module: str, seed: int, budget: Budget) -> None:
        super().__init__(seed, budget, None)
        self._tiles = DECLINED_TILES[module]

    def _pick(self, view: jt.View) -> jt.Move:
        state, legal = view.sample(0), view.legal_moves()
        for move in legal:
            event = state.events(move)[0]
            if move == "build none" or (event["type"] == "rest" and event["tile"] in self._tiles):
                return move
        if any(move.startswith("map") for move in legal):
            position = view.position()
            position["seats"][view.seat]["maps"] = 0
            view = jt.load_view(position, view.seat)
        return super()._pick(view)


@dataclass(frozen=True)
class DecliningEntrant(Entrant):
    module: str = ""

    def new(self, seed: int) -> Chooser:
        return Decliner(self.module, seed, self.budget)


def moves_per_second(players: int, **options: str) -> float:
    table = "cacao", players, options
    length = fmean(sum(1 for _ in walk(table, seed, limit=1000)) - 1 for seed in range(50))
    playouts = workloads(jt.new_game("cacao", players, **options))["playouts"]
    return length * middle(partial(per_second, playouts, 1))


def against_decliner(module: str, number: int) -> Outcome:
    entrants = (
        Entrant("expert", Budget(0.01)),
        DecliningEntrant("expert", Budget(0.01), module=module),
    )
    options = {"modules": module, "work": "manual" if DECLINED_TILES[module] else "auto"}
    return Match("cacao", entrants, SEED, options).play(number)


def report(title: str, outcomes: list[Outcome]) -> None:
    standing = Standing("expert", 0)
    for outcome in outcomes:
        assert not outcome.forfeit, outcome.forfeit
        standing.add(outcome)
    found = standing.json()
    wins = f"{found['win_rate']:.1%} ({found['low']:.1%} to {found['high']:.1%})"
    margin = f"{found['margin']:+.1f} ± {found['margin_error']:.1f}"
    print(f"{title}, {len(outcomes)} games: wins {wins}, margin {margin}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.modules", description=__doc__)
    parser.add_argument("--games", type=int, default=150, help="in each match")
    games = range(parser.parse_args().games)
    base, big = moves_per_second(4), moves_per_second(4, modules="big")
    print(f"random moves a second: base {base:,.0f}, Big Game {big:,.0f}, ratio {big / base:.2f}")
    for module in DECLINED_TILES:
        play = partial(against_decliner, module)
        report(f"against one that declines {module}", list(play_games(play, games, cores())))


if __name__ == "__main__":
    main()
