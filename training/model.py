"""The PyTorch version of `jungletable.bots.nn.network.Network`."""

from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import embedding_bag


class _SumOfRows(torch.autograd.Function):
    """The sparse first layer. Its forward and backward passes both only add up rows.

    PyTorch's own gradient of `embedding_bag` takes several times as long.
    """

    @staticmethod
    def forward(context: Any, weights: Tensor, rows: Tensor) -> Tensor:
        lists = rows.numpy()
        counts = lists[:, 0].astype(np.int64)
        features = lists[:, 1:][np.arange(lists.shape[1] - 1) < counts[:, None]]
        context.lists = features, counts, len(weights)
        return _sums(weights.detach(), features, counts)

    @staticmethod
    def backward(context: Any, *slopes: Tensor) -> tuple[Tensor, None]:
        features, counts, inputs = context.lists
        owners = np.repeat(np.arange(len(counts)), counts)[np.argsort(features, kind="stable")]
        return _sums(slopes[0].contiguous(), owners, np.bincount(features, minlength=inputs)), None


def _sums(table: Tensor, picks: np.ndarray, counts: np.ndarray) -> Tensor:
    starts = torch.from_numpy(counts.cumsum() - counts)
    return embedding_bag(torch.from_numpy(picks.astype(np.int64)), table, starts, mode="sum")


class Model(nn.Module):
    def __init__(self, inputs: int) -> None:
        super().__init__()
        first = nn.Linear(inputs, 128)
        self.first = nn.Parameter(first.weight.detach().t().contiguous())
        self.first_bias = first.bias
        self.second, self.third = nn.Linear(128, 32), nn.Linear(32, 8)

    def forward(self, rows: Tensor) -> Tensor:
        """Each row holds the number of features, and then the features."""
        wide = _SumOfRows.apply(self.first, rows) + self.first_bias  # type: ignore[no-untyped-call]
        outputs: Tensor = self.third(self.second(wide.relu_()).relu_())
        return outputs

    def weights(self) -> np.ndarray:
        """Returns the weights in the format of the package's files."""
        return torch.cat([part.flatten() for part in self._parts()]).numpy().astype("<f2")

    def load(self, weights: bytes) -> None:
        values = torch.from_numpy(np.frombuffer(weights, "<f2").astype(np.float32))
        parts = self._parts()
        for part, given in zip(parts, values.split([p.numel() for p in parts]), strict=True):
            part.copy_(given.view(part.shape))

    def _parts(self) -> list[Tensor]:
        """Returns, for each layer, its weights by input and then its biases."""
        first, *rest = (values.detach() for values in self.parameters())
        return [first, *(values.t() for values in rest)]
