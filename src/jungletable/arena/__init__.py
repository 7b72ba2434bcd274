"""Private: matches between bots, and their statistics."""
