"""Private: the bots."""
