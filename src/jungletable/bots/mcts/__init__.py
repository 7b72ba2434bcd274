"""The second search of `expert` in Cacao: Monte Carlo tree search, guided by the network."""
