"""The search of `hard` and `baseline`: sequential halving among moves, and a tree below each."""
