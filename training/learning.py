"""Trains a network by TD(λ), in rounds of self-play followed by gradient descent."""

import math
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

import jungletable as jt
from jungletable.arena.cluster import spread
from jungletable.bots.cacao.evaluators import SCALES
from jungletable.bots.nn.network import MAX_FEATURES
from jungletable.bots.registry import ai_of
from jungletable.bots.selfplay.batches import SelfPlayBatch
from jungletable.core.internals import kernel_of
from training.model import Model
from training.plan import Stage, Training

ROWS = 65_536  # positions in a round
_MINIBATCH = 1024
_WARM_UP_ROUNDS = 6  # the heuristic plays these, so that the network starts from sensible games
_CHECKPOINT_EVERY = 20


def _papua_loss(outputs: Tensor, targets: Tensor, players: int) -> Tensor:
    return nn.functional.cross_entropy(outputs[:, :players], targets[:, :players])


def _cacao_loss(outputs: Tensor, targets: Tensor, players: int) -> Tensor:
    """Mirrors `NetworkEvaluator.evaluate`. Errors in leads cost more than errors in totals."""
    points, sharpness = SCALES
    scores = targets[:, 12 : 12 + players] + points * outputs[:, :players]
    errors = (scores - targets[:, 6 : 6 + players]) / points
    gaps = errors - errors.mean(1, keepdim=True)
    logits = sharpness * outputs[:, 4:5].exp() * scores.detach()
    chances = nn.functional.cross_entropy(logits, targets[:, :players])
    return 4 * gaps.square().mean() + 0.2 * errors.square().mean() + 0.5 * chances


_LOSSES = {"cacao": _cacao_loss, "papua": _papua_loss}


def train(
    plan: Training,
    stage: Stage,
    before: bytes | None,
    seed: int,
    checkpoint: Path,
    batches: int = 1,
    client: Any = None,
) -> Iterator[tuple[str, bytes]]:
    """Trains one stage, from its checkpoint if that exists, else from the weights `before`.

    Each round is played in `batches`, on the workers of the Dask `client` if one is given.
    Yields a line of progress and the weights at each checkpoint.
    """
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(seed)
    starts = [jt.new_game(plan.game, players, **options) for players, options in plan.tables]
    model = Model(ai_of(kernel_of(starts[0])).input_count(kernel_of(starts[0])))
    if before:
        model.load(before)
    optimiser = torch.optim.Adam(model.parameters(), fused=True)
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, weights_only=True)
        model.load_state_dict(saved["model"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["done"]
        yield f"resumed after round {done}", model.weights().tobytes()
    for number in range(done, stage.rounds):
        round_seed = seed * 1_000_003 + number
        start, is_warm_up = starts[number % len(starts)], not before and number < _WARM_UP_ROUNDS
        td_lambda, weights = 0.95 if is_warm_up else plan.td_lambda, model.weights().tobytes()
        whole = SelfPlayBatch(start, weights, round_seed, ROWS, td_lambda, plan.epsilon, is_warm_up)
        features, targets = _play(whole, batches, client)
        decay = (1 + math.cos(math.pi * number / stage.rounds)) / 2
        optimiser.param_groups[0]["lr"] = stage.rate * (0.02 + 0.98 * decay)
        order = torch.randperm(len(targets), generator=torch.Generator().manual_seed(round_seed))
        losses = []
        for rows in order[:ROWS].split(_MINIBATCH):
            loss = _LOSSES[plan.game](model(features[rows]), targets[rows], start.players)
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            losses.append(loss.item())
        if (number + 1) % _CHECKPOINT_EVERY == 0 or number + 1 == stage.rounds:
            state = {"model": model.state_dict(), "optimiser": optimiser.state_dict()}
            torch.save(state | {"done": number + 1}, draft := checkpoint.with_suffix(".draft"))
            draft.replace(checkpoint)
            progress = f"round {number + 1} of {stage.rounds}, loss {np.mean(losses):.4f}"
            yield progress, model.weights().tobytes()


def _play(whole: SelfPlayBatch, batches: int, client: Any) -> tuple[Tensor, Tensor]:
    """Returns the same positions in the same order, wherever the batches are played."""
    rows = -(-whole.rows // batches)
    parts = [replace(whole, rows=rows, seed=whole.seed + (n << 48)) for n in range(batches)]
    played = sorted(
        spread(client, SelfPlayBatch.play, parts) if client else map(SelfPlayBatch.play, parts)
    )
    _, *arrays = zip(*played, strict=True)
    found, targets = map(bytearray().join, arrays)
    features = torch.frombuffer(found, dtype=torch.int16).view(-1, MAX_FEATURES)
    longest = int(features[:, 0].max())
    return features[:, : longest + 1], torch.frombuffer(targets, dtype=torch.float32).view(-1, 18)
