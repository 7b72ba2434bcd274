"""Games between bots with no search, for tuning and training."""
