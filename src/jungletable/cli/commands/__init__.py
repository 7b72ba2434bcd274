"""The commands. Each has its own file, except the four in `database.py`."""
