"""Trains a network by self-play: play a round with it, learn from that round, and again."""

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
from jungletable.bots.cacao.network_evaluator import SCALES
from jungletable.bots.nn.network import MAX_FEATURES
from jungletable.bots.registry import ai_of
from jungletable.bots.selfplay.batches import Piece
from jungletable.core.internals import game_of, kernel_of
from training.model import Model
from training.plan import Stage, Training

ROWS = 65_536  # positions in a round
_BATCH = 1024
_TAUGHT_ROUNDS = 6  # played by the baseline, so that the network starts from sensible games
_CHECKPOINT_EVERY = 20


def _papua_loss(outputs: Tensor, targets: Tensor, players: int) -> Tensor:
    return nn.functional.cross_entropy(outputs[:, :players], targets[:, :players])


def _cacao_loss(outputs: Tensor, targets: Tensor, players: int) -> Tensor:
    """Mirrors `Learned.judge`. The gaps between seats matter more than the totals."""
    points, sharpness = SCALES
    scores = targets[:, 12 : 12 + players] + points * outputs[:, :players]
    errors = (scores - targets[:, 6 : 6 + players]) / points
    gaps = errors - errors.mean(1, keepdim=True)
    strengths = sharpness * outputs[:, 4:5].exp() * scores.detach()
    chances = nn.functional.cross_entropy(strengths, targets[:, :players])
    return 4 * gaps.square().mean() + 0.2 * errors.square().mean() + 0.5 * chances


_LOSSES = {"cacao": _cacao_loss, "papua": _papua_loss}


def train(
    plan: Training,
    stage: Stage,
    before: bytes | None,
    seed: int,
    checkpoint: Path,
    pieces: int = 1,
    client: Any = None,
) -> Iterator[tuple[str, bytes]]:
    """One stage, from the weights `before` it, if any, or else from its checkpoint.

    A round is played in `pieces`, on the workers of a Dask `client` if there is one.
    With each new checkpoint it yields a progress line and the weights.
    """
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(seed)
    starts = [jt.new_game(plan.game, players, **options) for players, options in plan.tables]
    model = Model(ai_of(game_of(starts[0])).input_count(kernel_of(starts[0])))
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
        start, taught = starts[number % len(starts)], not before and number < _TAUGHT_ROUNDS
        keep, weights = 0.95 if taught else plan.keep, model.weights().tobytes()
        whole = Piece(start, weights, round_seed, ROWS, keep, plan.daring, taught)
        features, targets = _play(whole, pieces, client)
        fall = (1 + math.cos(math.pi * number / stage.rounds)) / 2
        optimiser.param_groups[0]["lr"] = stage.rate * (0.02 + 0.98 * fall)
        order = torch.randperm(len(targets), generator=torch.Generator().manual_seed(round_seed))
        losses = []
        for rows in order[:ROWS].split(_BATCH):
            loss = _LOSSES[plan.game](model(features[rows]), targets[rows], start.players)
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            losses.append(loss.item())
        if (number + 1) % _CHECKPOINT_EVERY == 0 or number + 1 == stage.rounds:
            state = {"model": model.state_dict(), "optimiser": optimiser.state_dict()}
            torch.save(state | {"done": number + 1}, draft := checkpoint.with_suffix(".draft"))
            draft.replace(checkpoint)
            yield (
                f"round {number + 1} of {stage.rounds}, loss {np.mean(losses):.4f}",
                model.weights().tobytes(),
            )


def _play(whole: Piece, pieces: int, client: Any) -> tuple[Tensor, Tensor]:
    """The same positions in the same order, wherever the pieces are played."""
    rows = -(-whole.rows // pieces)
    parts = [replace(whole, rows=rows, seed=whole.seed + (n << 48)) for n in range(pieces)]
    played = sorted(spread(client, Piece.play, parts) if client else map(Piece.play, parts))
    _, *arrays = zip(*played, strict=True)
    found, targets = map(bytearray().join, arrays)
    features = torch.frombuffer(found, dtype=torch.int16).view(-1, MAX_FEATURES)
    longest = int(features[:, 0].max())
    return features[:, : longest + 1], torch.frombuffer(targets, dtype=torch.float32).view(-1, 18)
