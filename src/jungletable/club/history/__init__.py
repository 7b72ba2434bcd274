"""A player's finished games, and what they add up to. The server and the app both use this."""
