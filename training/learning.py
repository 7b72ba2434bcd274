"""Trains a network by self-play: play a round with it, learn from that round, and again."""

import math
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

import jungletable as jt
from jungletable.bots.selfplay import SelfPlay
from jungletable.core.network import MOST_FEATURES, Network
from jungletable.games.cacao.play.learned import SCALES
from training.plan import Training

ROWS = 65_536  # positions in a round
_BATCH = 1024
_RATE = 1.5e-3
_TAUGHT_ROUNDS = 6  # played by the baseline, so that the network starts from sensible games
_CHECKPOINT_EVERY = 20
# The first layer is most of the work, and goes twice as fast where the processor has bfloat16.
_INPUT_TYPE = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32


class Model(nn.Module):
    """The twin of `jungletable.core.network.Network`."""

    def __init__(self, inputs: int) -> None:
        super().__init__()
        self.layers = nn.ModuleList([nn.Linear(inputs, 128), nn.Linear(128, 32), nn.Linear(32, 8)])

    def forward(self, inputs: Tensor) -> Tensor:
        first, second, third = self.layers
        with torch.autocast("cpu", enabled=inputs.dtype == torch.bfloat16):
            wide = first(inputs).relu_()
        outputs: Tensor = third(second(wide.float()).relu_())
        return outputs

    def weights(self) -> np.ndarray:
        parts = (values.detach().t().flatten() for values in self.parameters())
        return torch.cat(list(parts)).numpy().astype("<f2")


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


def train(plan: Training, seed: int, scale: float, checkpoint: Path) -> Iterator[tuple[str, bytes]]:
    """Resumes from the checkpoint. With each new one it yields a progress line and the weights."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(seed)
    starts = [jt.new_game(plan.game, players, **options) for players, options in plan.tables]
    inputs = starts[0]._game.skill.input_count(starts[0]._kernel)
    model = Model(inputs)
    optimiser = torch.optim.Adam(model.parameters(), fused=True)
    rounds, done = max(1, round(plan.rounds * scale)), 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, weights_only=True)
        model.load_state_dict(saved["model"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["done"]
        yield f"resumed after round {done}", model.weights().tobytes()
    for number in range(done, rounds):
        round_seed = seed * 1_000_003 + number
        features, targets = _play(plan, starts[number % len(starts)], model, number, round_seed)
        fall = (1 + math.cos(math.pi * number / rounds)) / 2
        optimiser.param_groups[0]["lr"] = _RATE * (0.02 + 0.98 * fall)
        order = torch.randperm(len(targets), generator=torch.Generator().manual_seed(round_seed))
        losses = []
        for rows in order[:ROWS].split(_BATCH):
            outputs = model(_spread(features[rows], inputs))
            loss = _LOSSES[plan.game](outputs, targets[rows], starts[0].players)
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            losses.append(loss.item())
        if (number + 1) % _CHECKPOINT_EVERY == 0 or number + 1 == rounds:
            state = {"model": model.state_dict(), "optimiser": optimiser.state_dict()}
            torch.save(state | {"done": number + 1}, draft := checkpoint.with_suffix(".draft"))
            draft.replace(checkpoint)
            yield (
                f"round {number + 1} of {rounds}, loss {np.mean(losses):.4f}",
                model.weights().tobytes(),
            )


def _play(
    plan: Training, start: jt.State, model: Model, number: int, seed: int
) -> tuple[Tensor, Tensor]:
    skill, table = start._game.skill, start._kernel
    judge = skill.network_guide(table, Network(model.weights().tolist()))
    taught = number < _TAUGHT_ROUNDS
    player = skill.guide(table, learned=False) if taught else judge
    keep = 0.95 if taught else plan.keep
    found, targets = SelfPlay(table, seed).lessons(player, judge, ROWS, keep, plan.daring)
    features = torch.frombuffer(found, dtype=torch.int16).view(-1, MOST_FEATURES)
    longest = int(features[:, 0].max())
    return features[:, : longest + 1], torch.frombuffer(targets, dtype=torch.float32).view(-1, 18)


def _spread(rows: Tensor, inputs: int) -> Tensor:
    """Lists of features as counts of each input."""
    listed = torch.arange(rows.shape[1] - 1) < rows[:, :1]
    counts = torch.zeros(len(rows), inputs, dtype=_INPUT_TYPE)
    return counts.scatter_add_(1, rows[:, 1:].long(), listed.to(_INPUT_TYPE))
