"""Trains the example's agent for ten minutes on one core, and plays it against three `random`."""

import os
import subprocess
import sys
import tempfile

from benchmarks.matches import SEED
from scripts.environment import ROOT


def main() -> None:
    examples = ROOT / "examples"
    settings = os.environ | {"OMP_NUM_THREADS": "1"}
    settings["PYTHONPATH"] = os.pathsep.join([str(examples), *sys.path])
    match = f"arena papua train_ppo:Trained random random random -o board=islet --seed {SEED}"
    with tempfile.TemporaryDirectory() as folder:
        for command in (
            [str(examples / "train_ppo.py"), "10"],
            ["-m", "jungletable", *match.split(), "--games", "600", "--jobs", "1"],
        ):
            subprocess.run([sys.executable, *command], cwd=folder, env=settings, check=True)


if __name__ == "__main__":
    main()
