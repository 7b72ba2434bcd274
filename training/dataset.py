"""Examples as NumPy arrays. All of one set have the same number of players."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from jungletable.bots.nn.inputs import BAG_SIZE
from jungletable.bots.selfplay.examples import CHOICES, Examples


class Dataset(NamedTuple):
    bags: NDArray[np.int16]  # by example, bag and index
    bag_sizes: NDArray[np.int32]
    items: NDArray[np.int16]  # the rows of all items, one example after another
    item_ends: NDArray[np.int64]  # by example and seat, into `items`
    movers: NDArray[np.int32]
    scores: NDArray[np.float32]  # empty in Papua, like `choices`
    choices: NDArray[np.float32]
    targets: NDArray[np.float32]


def dataset(examples: Examples) -> Dataset:
    def rows(buffer: Any, kind: type, *shape: int) -> NDArray[Any]:
        return np.frombuffer(buffer, kind).reshape(-1, *shape)

    ends = rows(examples.item_ends, np.int32, 7).astype(np.int64)
    sizes = ends.max(1)
    return Dataset(
        rows(examples.bags, np.int32, 7, BAG_SIZE).astype(np.int16),
        rows(examples.bag_sizes, np.int32, 7),
        rows(examples.items, np.int32).astype(np.int16),
        ends + (sizes.cumsum() - sizes)[:, None],
        rows(examples.movers, np.int32),
        rows(examples.scores, np.float32, 4),
        rows(examples.choices, np.float32, CHOICES, 4),
        rows(examples.targets, np.float32, 8),
    )


def joined(parts: list[Dataset]) -> Dataset:
    starts = np.cumsum([0, *(len(part.items) for part in parts[:-1])])
    moved = [p._replace(item_ends=p.item_ends + at) for p, at in zip(parts, starts, strict=True)]
    return Dataset(*map(np.concatenate, zip(*moved, strict=True)))
