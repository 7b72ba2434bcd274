"""The first search of `expert`: best-first expectimax over whole turns, judged by a network."""
