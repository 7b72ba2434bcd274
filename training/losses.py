"""How wrong the network is on a batch. These mirror each game's `model.py`."""

from typing import Any

import torch
from numpy.typing import NDArray
from torch import Tensor

from jungletable.bots.cacao.model import OUTPUTS, SCALES
from jungletable.games.cacao.rules.tiles import SHAPE_OF_WAY
from training.dataset import Dataset
from training.model import Model

_POINTS, _SHARPNESS, _LOGIT, _HEURISTIC, _SHAPES = OUTPUTS
_POINT_SCALE, _LOGIT_PER_POINT = SCALES
_TEMPERATURE = 0.8  # points; the policy learns the softmax of the search's rewards


def papua_losses(
    model: Model, data: Dataset, batch: NDArray[Any], players: int
) -> dict[str, Tensor]:
    outputs, _ = model(data, batch, players)
    return {
        "chances": 10
        * _divergence(outputs[..., 0], torch.from_numpy(data.targets[batch, :players]))
    }


def cacao_losses(
    model: Model, data: Dataset, batch: NDArray[Any], players: int
) -> dict[str, Tensor]:
    outputs, sides = model(data, batch, players)
    targets = torch.from_numpy(data.targets[batch])
    scores, logits = cacao_values(outputs, torch.from_numpy(data.scores[batch, :players]))
    errors = scores - targets[:, 4 : 4 + players]
    leads = errors - errors.mean(1, keepdim=True)
    choices = torch.from_numpy(data.choices[batch])
    priors = cacao_priors(outputs[range(len(batch)), data.movers[batch]], sides, choices)
    unused = (choices[..., 0] < 0) * 1e4
    wanted = (choices[..., 3] / _TEMPERATURE - unused).softmax(1)
    has_choices = choices[:, 0, 0] >= 0
    return {
        "leads": 0.2 * leads.square().mean(),
        "scores": 0.01 * errors.square().mean(),
        "chances": 2 * _divergence(logits, targets[:, :players]),
        "policy": 0.3
        * _divergence((priors / _TEMPERATURE - unused)[has_choices], wanted[has_choices]),
    }


def cacao_values(outputs: Tensor, scores_now: Tensor) -> tuple[Tensor, Tensor]:
    """Returns each seat's final score, and the logit of its win chance."""
    scores = scores_now + _POINT_SCALE * outputs[..., _POINTS]
    sharpness = _LOGIT_PER_POINT * outputs[..., _SHARPNESS].mean(1, keepdim=True).exp()
    return scores, sharpness * scores.detach() + outputs[..., _LOGIT]


def cacao_priors(outputs: Tensor, sides: Tensor, choices: Tensor) -> Tensor:
    shapes = torch.tensor(SHAPE_OF_WAY)[choices[..., 1].long()]
    trust = 1 + outputs[:, _HEURISTIC, None]
    return trust * choices[..., 2] + outputs.gather(1, _SHAPES + shapes) + sides


def _divergence(logits: Tensor, targets: Tensor) -> Tensor:
    """The cross entropy, less the targets' own entropy. A target may lie a little below 0."""
    return (targets * (targets.clamp(min=1e-9).log() - logits.log_softmax(1))).sum(1).mean()


LOSSES = {"cacao": cacao_losses, "papua": papua_losses}
