"""The built-in bots, their search, and what they know about each game. Private."""
