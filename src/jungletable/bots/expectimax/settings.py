"""The parameters of a search. Each game's `GameAI` chooses their values."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    """Rewards and priors are in the same unit. Below, n is the visits of a node."""

    exploration: float  # the bonus of a child is this * n ** 0.25 / sqrt(its visits)
    widening: float  # a node tries its best 1 + this * sqrt(n) moves,
    window: float  # if their priors are within this * n ** 0.25 of the best,
    max_window: float  # and never those further behind than this, except at the root
    root_width: int  # how many moves the root tries at once
    damping: float  # a node's own estimate counts as this many visits
    full_width: bool = False  # whether every node tries all its moves or outcomes at once
