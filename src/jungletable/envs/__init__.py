"""Learning environments. Each module's `__all__` is public."""
