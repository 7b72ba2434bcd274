"""Games between bots, for tuning the heuristics and training the networks."""
