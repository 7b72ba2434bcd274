"""The eight modules of Chocolatl and Diamante.

Each has a file, except `workers`, which only changes the box. `kernel.py` calls them in the order
of a turn. A module that is off has no pieces in play, so the kernel needs no flag for it.
"""
