"""The network of `bots/nn/network.py`, in PyTorch."""

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from jungletable.bots.nn.network_file import Layout
from jungletable.bots.nn.widths import ROW
from training import sparse_layer
from training.dataset import Dataset

_SPREADS = {
    "bags": 0.04,
    "items": 0.06,
    "summary": 0.04,
    "peers": 0.1,
    "output": 0.01,
    "sides": 0.01,
}


class SparseLayer(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, inputs: tuple[Any, ...], *tables: Tensor) -> tuple[Tensor, Tensor]:
        data, batch, players, size = inputs
        weights = bags, items, sides = tuple(table.detach().numpy() for table in tables)
        seats, ratings, values = sparse_layer.forward(
            data, batch, players, size, bags, items, sides
        )
        context.arguments = data, batch, size, weights, (seats, values)
        return torch.from_numpy(seats), torch.from_numpy(ratings)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:
        by_seats, by_ratings = (gradient.contiguous().numpy() for gradient in gradients)
        data, batch, size, weights, results = context.arguments
        found = sparse_layer.backward(data, batch, size, weights, results, (by_seats, by_ratings))
        return None, *map(torch.from_numpy, found)


class Model(nn.Module):
    def __init__(self, layout: Layout) -> None:
        super().__init__()
        self.layout = layout
        self.parts = {
            name: nn.Parameter(torch.randn(shape) * _SPREADS[name])
            for name, shape in layout.shape.items()
        }
        self.weights = nn.ParameterList(self.parts.values())
        self.parts["items"].data[0] = 0

    def forward(self, data: Dataset, batch: NDArray[Any], players: int) -> tuple[Tensor, Tensor]:
        """Returns each seat's outputs, and the sides' part of each choice's rating."""
        tables = (self.parts[name] for name in ("bags", "items", "sides"))
        inputs = data, batch, players, self.layout.item_size
        seats, ratings = SparseLayer.apply(inputs, *tables)  # type: ignore[no-untyped-call]
        own = self._dense("summary", seats[..., ROW:]).relu()
        rivals = (own.sum(1, keepdim=True) - own) / (players - 1)
        hidden = self._dense("peers", torch.cat([own, own.roll(-1, 1), rivals], 2))
        return self._dense("output", hidden), ratings

    def _dense(self, name: str, inputs: Tensor) -> Tensor:
        layer: Tensor = self.parts[name]
        return inputs.relu() @ layer[:-1] + layer[-1]

    def packed(self) -> bytes:
        """Returns the content of a weights file."""
        values = torch.cat([self.parts[name].detach().flatten() for name in self.layout.shape])
        return self.layout.header + values.numpy().astype("<f2").tobytes()

    def load(self, content: bytes) -> None:
        values = np.frombuffer(content.removeprefix(self.layout.header), "<f2").astype(np.float32)
        parts = [self.parts[name] for name in self.layout.shape]
        nn.utils.vector_to_parameters(torch.from_numpy(values), parts)
