"""Lets a long command clean up when it gets SIGTERM or SIGHUP."""

import signal
import sys


def exit_on_signals() -> None:
    """`kill` and a closed terminal then unwind as Ctrl-C does, with the shell's usual status."""
    for name in ("SIGHUP", "SIGTERM"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) != signal.SIG_IGN:  # `nohup` ignores the first
            signal.signal(number, lambda received, _: sys.exit(128 + received))
