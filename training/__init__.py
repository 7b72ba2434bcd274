"""Makes the bots' weights. `python -m training --help` says how."""
