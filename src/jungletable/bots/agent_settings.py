"""The parameters of a search. Each game's `GameAI` chooses their values."""

from dataclasses import dataclass


@dataclass
class SearchSettings:
    max_candidates: int  # how many of the best-rated moves are searched
    rating_window: float  # how far a candidate's rating may be below the best rating
    prior_weight: float  # the weight of a candidate's rating against its summed rewards
    horizon: int  # the most turns that a rollout plays
    stratified: bool = False  # see `ChanceStreams.stratify`
    grows_tree: bool = False  # whether to grow a tree of replies below each candidate
    temperature: float = 1.0  # of the softmax that turns ratings into the tree's priors
    exploration: float = 0.0  # the PUCT constant
