"""Positions to learn from, in flat arrays that are cheap to send from another machine."""

from array import array
from collections.abc import Sequence

from jungletable.bots.nn.inputs import Inputs

CHOICES = 12  # the most placements that an example ranks
Choice = tuple[int, int, float, float]  # item, way, the heuristic's rating, the search's reward
_NO_CHOICE = (-1, 0, 0, 0)


class Examples:
    def __init__(self) -> None:
        self.bags, self.items = bytearray(), bytearray()  # see `Inputs.packed`
        self.bag_sizes, self.item_ends, self.movers = array("i"), array("i"), array("i")
        self.scores, self.choices = array("f"), array("f")
        self.targets = array("f")  # as in `Model.values`; the game appends them when it ends

    def __len__(self) -> int:
        return len(self.movers)

    def add(
        self, inputs: Inputs, mover: int, scores: Sequence[int] = (), choices: Sequence[Choice] = ()
    ) -> None:
        bags, bag_sizes, items, item_ends = inputs.packed()
        self.bags += bags
        self.items += items
        self.bag_sizes.extend(bag_sizes)
        self.item_ends.extend(item_ends)
        self.movers.append(mover)
        if scores:
            self.scores.extend([*scores, 0, 0][:4])
            for choice in choices:
                self.choices.extend(choice)
            self.choices.extend(_NO_CHOICE * (CHOICES - len(choices)))
