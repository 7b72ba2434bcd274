"""Cacao as data: move notation, JSON positions and arrays for learning."""
