"""Trains the bots' weights. See `python -m training --help`."""
