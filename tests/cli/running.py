import os
import subprocess
import sys


def jungletable(*arguments, typed="", cwd=None, **settings):
    command = [sys.executable, "-m", "jungletable", *map(str, arguments)]
    environment = os.environ | {"PYTHONUTF8": "1"} | settings
    return subprocess.run(
        command,
        input=typed,
        capture_output=True,
        encoding="utf-8",
        cwd=cwd,
        env=environment,
        timeout=200,
    )


def refused(done):
    """The one line of a run that met bad input."""
    assert done.returncode == 2, done.stderr
    (line,) = done.stderr.splitlines()
    return line
