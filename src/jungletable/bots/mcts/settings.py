"""The parameters of the simulations. Rewards and priors are in the same unit."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    max_plans: int  # how many of the expectimax tree's best plans are simulated,
    plan_window: float  # if their rewards are within this of the best
    plan_visits: int  # the expectimax tree's value of a plan counts as this many simulations
    exploration: float  # a move's bonus is this * (its node's visits) ** 0.25 / sqrt(its visits)
    prior_visits: float  # a move's prior counts as this many visits
    window: float  # a node leaves out the moves whose priors are further behind than this
    horizon: int  # the turns of a rollout
    td_lambda: float  # each turn of a rollout counts this much as the one before
