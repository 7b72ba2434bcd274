"""The search of `expert`: best-first expectimax over whole turns, with a network at the leaves."""
