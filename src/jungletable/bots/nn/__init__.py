"""The neural network, and its weights on disk."""
