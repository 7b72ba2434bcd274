"""Plays each network in one seat against the baseline's heuristic, both without a search."""

import jungletable as jt
from benchmarks.matches import SEED
from benchmarks.strategy import share
from jungletable.arena.statistics import Mean
from jungletable.bots.registry import ai_of
from jungletable.core.chance_streams import ChanceStreams
from jungletable.core.internals import kernel_of
from training.plan import TRAININGS

GAMES = 3000


def wins(start: jt.State) -> Mean:
    ai, table, found = ai_of(kernel_of(start)), kernel_of(start), Mean()
    baseline = ai.heuristic_agent(table, ai.baseline_weights()).policy
    policies = [baseline, ai.agent(table, learned=True).policy]
    for number in range(GAMES):
        deal, seat = divmod(number, start.players)
        state, streams = start.copy(), ChanceStreams(SEED + deal)
        kernel = kernel_of(state)
        while (mover := state.to_move) is not None:
            pick = streams.chance_move if mover == jt.CHANCE else policies[mover == seat].pick
            kernel.play(pick(kernel))
        found.add(share(state, seat))
    return found


def main() -> None:
    for plan in TRAININGS:
        for players, options in {str(table): table for table in plan.tables}.values():
            found = wins(jt.new_game(plan.game, players, **options))
            result = f"{found.value:.1f}% ± {found.error:.1f}, par {100 / players:.1f}%"
            print(f"{plan.game} {players} {options}: {result}", flush=True)


if __name__ == "__main__":
    main()
