"""Tunes the heuristics and trains the networks, and writes their weights into the package.

Run it again to resume. It never changes the weights of `baseline`.
"""

import argparse
import time
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

import jungletable as jt
from jungletable.arena.cluster import connected
from jungletable.bots.registry import ai_of
from jungletable.core.internals import kernel_of
from jungletable.support.optional_imports import needing
from training import gate, tuning
from training.cache_keys import digest
from training.plan import TRAININGS, TUNINGS, Training, Tuning

_STARTED = time.monotonic()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("jobs", nargs="*", help="such as cacao/network; both networks by default")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1, help="a share of the planned length")
    parser.add_argument(
        "--stage", type=int, default=1, help="start at this stage, from the package's weights"
    )
    parser.add_argument("--checkpoints", type=Path, default=Path("build/training"))
    parser.add_argument("--batches", type=int, default=1, help="per round of self-play")
    parser.add_argument("--scheduler", help="a Dask scheduler's address, to play the batches there")
    arguments = parser.parse_args()
    tunings = {f"{plan.name}/heuristic": plan for plan in TUNINGS}
    trainings = {f"{plan.game}/network": plan for plan in TRAININGS}
    if unknown := set(arguments.jobs) - {*tunings, *trainings}:
        parser.error(
            f"no job is called {min(unknown)}; there are {', '.join([*tunings, *trainings])}"
        )
    with connected(arguments.scheduler) if arguments.scheduler else nullcontext() as client:
        for job in arguments.jobs or trainings:
            if job in tunings:
                tune(tunings[job], arguments)
            else:
                train(trainings[job], arguments, client)


def report(job: str, line: str) -> None:
    print(f"{time.monotonic() - _STARTED:6.0f} s  {job}: {line}", flush=True)


def tune(plan: Tuning, arguments: argparse.Namespace) -> None:
    players, options = plan.tables[0]
    folder = ai_of(kernel_of(jt.new_game(plan.game, players, **options))).folder
    tuning.save(tuning.tune(plan, arguments.seed, arguments.scale), folder / "heuristic.json")
    report(plan.name, "tuned the heuristic")


def train(plan: Training, arguments: argparse.Namespace, client: object) -> None:
    with needing("train"):  # here, because tuning needs no PyTorch
        from training import learning

    ai = ai_of(kernel_of(jt.new_game(plan.game)))
    run = f"{plan.game}-seed-{arguments.seed}-scale-{arguments.scale:g}-batches-{arguments.batches}"
    weights = ai.network_path.read_bytes() if arguments.stage > 1 else b""
    for number, planned in list(enumerate(plan.stages, 1))[arguments.stage - 1 :]:
        stage = replace(planned, rounds=max(1, round(planned.rounds * arguments.scale)))
        key = digest(ai.inputs.header, repr(stage).encode(), weights)
        folder = arguments.checkpoints / run / f"stage-{number}-{key}"
        seed, spread = arguments.seed * 100 + number, (arguments.batches, client)
        rounds = learning.train(plan, stage, ai.inputs, weights, seed, folder, *spread)
        for line, weights in rounds:  # noqa: B007 - the last round's weights go on
            report(plan.game, f"stage {number}, {line}")
        (candidate := folder / "network.bin").write_bytes(weights)
        if weights == ai.network_path.read_bytes():
            continue
        test = gate.against(plan, candidate, ai.network_path, seed)
        report(plan.game, f"{test.verdict}, with {test.win_rate:.1%} of {test.games} games")
        if test.verdict == "passed":
            (draft := ai.network_path.with_suffix(".draft")).write_bytes(weights)
            draft.replace(ai.network_path)


if __name__ == "__main__":
    main()
