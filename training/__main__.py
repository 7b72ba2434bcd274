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
from training import tuning
from training.cache_keys import digest, source_digest
from training.plan import TRAININGS, TUNINGS


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("only", nargs="*", help="such as papua, cacao/heuristic or cacao/2-players")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1, help="a share of the planned length")
    parser.add_argument(
        "--stage", type=int, default=1, help="start at this stage, from the package's weights"
    )
    parser.add_argument("--checkpoints", type=Path, default=Path("build/training"))
    parser.add_argument("--batches", type=int, default=1, help="per round of self-play")
    parser.add_argument("--scheduler", help="a Dask scheduler's address, to play the batches there")
    arguments = parser.parse_args()
    with connected(arguments.scheduler) if arguments.scheduler else nullcontext() as client:
        make_weights(arguments, client)


def make_weights(arguments: argparse.Namespace, client: object) -> None:
    code = source_digest(Path(__file__).parent, with_weights=False)
    run = f"seed-{arguments.seed}-scale-{arguments.scale:g}-batches-{arguments.batches}"
    folder = arguments.checkpoints / f"{run}-{code}"
    folder.mkdir(parents=True, exist_ok=True)
    started = time.monotonic()

    def wanted(job: str) -> bool:
        return not arguments.only or job.startswith(tuple(arguments.only))

    def report(job: str, line: str) -> None:
        print(f"{time.monotonic() - started:6.0f} s  {job}: {line}", flush=True)

    for plan in TUNINGS:
        if arguments.stage == 1 and wanted(job := f"{plan.name}/heuristic"):
            done = folder / f"{plan.name}-heuristic.json"
            if not done.exists():
                tuning.save(tuning.tune(plan, arguments.seed, arguments.scale), done)
            players, options = plan.tables[0]
            setup = kernel_of(jt.new_game(plan.game, players, **options))
            (ai_of(setup).folder / "heuristic.json").write_bytes(done.read_bytes())
            report(job, "tuned")
    for training in TRAININGS:
        players, options = training.tables[0]
        setup = kernel_of(jt.new_game(training.game, players, **options))
        target = ai_of(setup).network_path(setup)
        heuristic = target.with_name("heuristic.json").read_bytes()
        if not wanted(job := f"{training.game}/{target.stem}"):
            continue
        with needing("train"):  # here, because tuning needs no PyTorch
            from training.learning import train

        for number, planned in list(enumerate(training.stages, 1))[arguments.stage - 1 :]:
            stage = replace(planned, rounds=max(1, round(planned.rounds * arguments.scale)))
            before = target.read_bytes() if number > 1 else None
            seed = arguments.seed + (number - 1) * 1_000_000
            # A checkpoint is named after the weights that its stage started from. The stage
            # overwrites those, so each new version gets a link back to the checkpoint.
            name = f"{training.game}-{target.stem}-{number}"
            link = folder / f"{name}-{digest(heuristic, before or b'')}.link"
            checkpoint = folder / (link.read_text() if link.exists() else f"{link.stem}.pt")
            spread = arguments.batches, client
            for line, weights in train(training, stage, before, seed, checkpoint, *spread):
                (folder / f"{name}-{digest(heuristic, weights)}.link").write_text(checkpoint.name)
                (draft := target.with_suffix(".draft")).write_bytes(weights)
                draft.replace(target)
                report(job, f"stage {number}, {line}")


if __name__ == "__main__":
    main()
