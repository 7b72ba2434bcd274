"""Installs an earlier commit in a venv of its own, and prints the `cmd:` name of its `expert`."""

import argparse
import io
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import venv
import zipfile
from pathlib import Path

from scripts.environment import ROOT, processor_flags

RELEASE = "b5ba5c7"  # the latest
_BOT = Path(__file__).with_name("yardstick_bot.py")
_FOLDER = ROOT / "build" / "yardsticks"


def yardstick(commit: str = RELEASE) -> str:
    """Returns the name under which that commit's bot enters a match."""
    # -I ignores PYTHONPATH, which could lead to today's package.
    return f"cmd:{shlex.join([installed(commit).as_posix(), '-I', _BOT.as_posix()])}"


def installed(commit: str = RELEASE) -> Path:
    """Returns the Python of that commit's venv."""
    short = _git("rev-parse", "--verify", f"{commit}^{{commit}}").decode()[:7]
    folder = _FOLDER / short
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not (folder / "installed").exists():
        _install(short, folder, python)
        (folder / "installed").touch()
    return python


def built_app(commit: str = RELEASE) -> Path:
    """Returns the folder of that commit's app."""
    if not (folder := _FOLDER / f"{commit}-app").exists():
        with tempfile.TemporaryDirectory() as source:
            zipfile.ZipFile(io.BytesIO(_git("archive", "--format=zip", commit))).extractall(source)
            subprocess.run([sys.executable, "scripts/site", folder], cwd=source, check=True)
    return folder


def _install(commit: str, folder: Path, python: Path) -> None:
    """Compiles with the flags of a clone's own build, so that equal time is equal work."""
    print(f"Installing {commit} in {folder}.", file=sys.stderr)
    shutil.rmtree(folder, ignore_errors=True)
    venv.create(folder, with_pip=True, symlinks=os.name != "nt")
    settings = {"CFLAGS": processor_flags()} | os.environ | {"JUNGLETABLE_BUILD": "release"}
    settings.pop("PYTHONPATH", None)
    with tempfile.TemporaryDirectory() as source:
        zipfile.ZipFile(io.BytesIO(_git("archive", "--format=zip", commit))).extractall(source)
        pip = [str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        command = [*pip, "--no-compile", "--constraint", "constraints.txt", "."]
        subprocess.run(command, cwd=source, env=settings, check=True, stdout=sys.stderr)


def _git(*arguments: str) -> bytes:
    return subprocess.run(["git", *arguments], cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.yardsticks", description=__doc__)
    parser.add_argument("commit", nargs="?", default=RELEASE, help=f"{RELEASE} by default")
    try:
        print(yardstick(parser.parse_args().commit))
    except subprocess.CalledProcessError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
