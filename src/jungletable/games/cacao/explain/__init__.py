"""Cacao explained: why a move is refused, what it causes, and what it does for its player."""
