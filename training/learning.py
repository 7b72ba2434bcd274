"""Trains a network in rounds: self-play, and then gradient descent on the last few rounds."""

import math
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import torch

from jungletable.arena.cluster import spread
from jungletable.bots.nn.network_file import Layout
from jungletable.bots.selfplay.batches import SelfPlayBatch
from training.dataset import Dataset, dataset, joined
from training.losses import LOSSES
from training.model import Model
from training.plan import Stage, Training
from training.tables import random_table

Round = dict[int, Dataset]  # by the number of players
_MINIBATCH = 512
_TABLES = 48  # in a batch of self-play


def train(
    plan: Training,
    stage: Stage,
    layout: Layout,
    before: bytes,
    seed: int,
    folder: Path,
    batches: int = 1,
    client: Any = None,
) -> Iterator[tuple[str, bytes]]:
    """Trains one stage, from the checkpoint in `folder` if there is one, else from `before`.

    Each round is played in `batches`, on the workers of the Dask `client` if one is given.
    Yields a line of progress and the weights after each round.
    """
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(seed)
    model = Model(layout)
    if before:
        model.load(before)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.01, fused=True)
    folder.mkdir(parents=True, exist_ok=True)
    done, checkpoint = 0, folder / "checkpoint.pt"
    if checkpoint.exists():
        saved = torch.load(checkpoint, weights_only=True)
        model.load_state_dict(saved["model"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["done"]
        yield f"resumed after round {done}", model.packed()
    rounds = [_load(folder, stage, number) for number in range(max(0, done - stage.window), done)]
    for number in range(done, stage.rounds):
        round_seed = seed * 1_000_003 + number
        played = _play(plan, stage, model.packed(), round_seed, batches, client)
        rounds = [*rounds, played][-stage.window :]
        decay = (1 + math.cos(math.pi * number / stage.rounds)) / 2
        optimiser.param_groups[0]["lr"] = stage.rate * (0.02 + 0.98 * decay)
        losses = _learn(plan, stage, model, optimiser, rounds, round_seed)
        for players, data in played.items():
            np.savez(folder / f"{number}-{players}.npz", *data)
        state = {"model": model.state_dict(), "optimiser": optimiser.state_dict()}
        torch.save(state | {"done": number + 1}, draft := checkpoint.with_suffix(".draft"))
        draft.replace(checkpoint)
        for file in folder.glob(f"{number - stage.window}-*.npz"):
            file.unlink()
        yield f"round {number + 1} of {stage.rounds}, {losses}", model.packed()


def _load(folder: Path, stage: Stage, number: int) -> Round:
    return {n: Dataset(*np.load(folder / f"{number}-{n}.npz").values()) for n in stage.examples}


def _play(
    plan: Training, stage: Stage, weights: bytes, seed: int, batches: int, client: Any
) -> Round:
    """Returns the same examples in the same order, wherever the batches are played."""
    rng, parts = random.Random(seed), []
    for players, size in stage.examples.items():
        for _ in range(batches):
            starts = [random_table(plan.game, players, rng) for _ in range(_TABLES)]
            search = stage.iterations, stage.td_lambda
            parts.append(
                SelfPlayBatch(starts, weights, rng.getrandbits(64), size // batches, *search)
            )
    played = dict(
        spread(client, SelfPlayBatch.play, parts) if client else map(SelfPlayBatch.play, parts)
    )
    return {
        players: joined([dataset(played[p.seed]) for p in parts if p.starts[0].players == players])
        for players in stage.examples
    }


def _learn(
    plan: Training,
    stage: Stage,
    model: Model,
    optimiser: torch.optim.Optimizer,
    rounds: list[Round],
    seed: int,
) -> str:
    rng, steps = np.random.default_rng(seed), []
    for players, size in stage.examples.items():
        data = joined([one[players] for one in rounds])
        order = rng.permutation(len(data.movers))[: int(size * stage.reuse)]
        steps += [
            (data, batch, players) for batch in np.array_split(order, len(order) // _MINIBATCH)
        ]
    totals: dict[str, float] = {}
    for index in rng.permutation(len(steps)):
        losses = LOSSES[plan.game](model, *steps[index])
        optimiser.zero_grad()
        torch.stack(list(losses.values())).sum().backward()
        optimiser.step()
        for name, loss in losses.items():
            totals[name] = totals.get(name, 0.0) + loss.item() / len(steps)
    return ", ".join(f"{name} {loss:.4f}" for name, loss in totals.items())
