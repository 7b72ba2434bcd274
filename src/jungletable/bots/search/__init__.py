"""The search: sequential halving among the candidate moves, and a tree below each."""

from jungletable.bots.search.sequential_halving import Budget

__all__ = ["Budget"]  # pickled bots import it from here
