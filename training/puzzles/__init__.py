"""Mines the puzzles, and the positions of the lessons in tactics, from self-play."""
