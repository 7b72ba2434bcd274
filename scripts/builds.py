"""Copies of the package that run uncompiled, or compiled with bounds checks."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from scripts.environment import ROOT, compiled_sources, digest


def uncompiled(folder: Path) -> dict[str, str]:
    """Copies the source into a folder, and gives the environment in which Python finds it."""
    skipped = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__", "*.egg-info")
    shutil.copytree(ROOT / "src", folder / "src", ignore=skipped, dirs_exist_ok=True)
    return os.environ | {"PYTHONPATH": os.pathsep.join([str(folder / "src"), str(ROOT)])}


def checked() -> dict[str, str]:
    """Likewise; an index out of bounds then stops the process. Kept until a kernel changes."""
    folder, sources = ROOT / "build" / "checked", digest(compiled_sources())
    stamp = folder / "stamp"
    if stamp.exists() and stamp.read_text() == sources:
        return uncompiled(folder)
    shutil.rmtree(folder, ignore_errors=True)
    environment = uncompiled(folder)
    for name in ("setup.py", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    command = [sys.executable, "setup.py", "--quiet", "build_ext", "--inplace"]
    subprocess.run(
        command, cwd=folder, env=os.environ | {"JUNGLETABLE_BUILD": "checked"}, check=True
    )
    stamp.write_text(sources)
    return environment
