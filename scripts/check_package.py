"""Installs the package as users do, far from the checkout, and plays `expert` on its server.

python -m scripts.check_package [--all] [PYTHON...]   the wheel on each; with --all, every other way
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import urllib.request
import zipfile
from pathlib import Path
from typing import Any

from scripts.environment import ROOT

INSIDE = ["py.typed", "web/index.html", "network.bin", "v0001_tables.py", "puzzles.json"]
EXTRAS = {"numpy", "torch", "pettingzoo", "pyspiel", "psycopg", "distributed", "PIL"}
UV = [sys.executable, "-m", "uv"]
CLEAN = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def run(*command: object, cwd: Path) -> str:
    done = subprocess.run(
        list(map(str, command)), cwd=cwd, env=CLEAN, capture_output=True, text=True
    )
    if done.returncode:
        sys.exit(f"{command} failed:\n{done.stdout[-3000:]}{done.stderr[-3000:]}")
    return done.stdout


def call(url: str, body: object = None) -> Any:
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(url, data, {"Content-Type": "application/json"})
    with urllib.request.urlopen(request, timeout=60) as answer:
        return json.load(answer) if "json" in answer.headers["content-type"] else answer.read()


def serve_a_game(scripts: Path, folder: Path) -> None:
    command = [str(scripts / "jungletable"), "serve", "--port", "0", "--db", "sqlite:///t.db"]
    command += ["--limit", "thinking_ms=20"]
    with subprocess.Popen(
        command, cwd=folder, env=CLEAN, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            assert server.stdout
            (url,) = re.findall(r"http://[\w.:]+", server.stdout.readline())
            assert b"<html" in call(url) and call(f"{url}/api/teaching/papua/puzzles")["cards"]
            seats = [{"kind": "bot", "level": "expert"}] * 2
            table = call(f"{url}/api/tables", {"game": "cacao", "seats": seats})
            deadline = time.monotonic() + 120
            while not call(f"{url}/api/tables/{table['id']}")["winners"]:
                assert time.monotonic() < deadline, "the game did not end"
                time.sleep(0.2)
        finally:
            server.terminate()


def follow_advice(python: Path, folder: Path) -> None:
    """The command that a missing extra's error gives must mend it."""
    importing = [str(python), "-c", "import jungletable.envs.batch"]
    missing = subprocess.run(importing, cwd=folder, env=CLEAN, capture_output=True, text=True)
    advice = missing.stderr.rpartition("Run: ")[2].strip()
    subprocess.run(advice, shell=True, cwd=folder, env=CLEAN, check=True, capture_output=True)
    run(*importing, cwd=folder)


def check(python: str, source: object, installer: str) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        scripts = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
        run(python, "-m", "venv", "venv", cwd=folder)
        own = scripts / "python"
        pip = (
            [own, "-m", "pip", "install"]
            if installer == "pip"
            else [*UV, "pip", "install", "-p", own]
        )
        run(*pip, "--constraint", ROOT / "constraints.txt", source, cwd=folder)
        facts = (
            "import importlib.util as u, jungletable as jt, platform; assert jt.COMPILED;"
            f"assert not any(map(u.find_spec, {EXTRAS})); print(platform.python_version())"
        )
        version = run(own, "-c", facts, cwd=folder).strip()
        serve_a_game(scripts, folder)
        follow_advice(own, folder)
    print(f"Python {version}, {installer}, {Path(str(source)).name}: served a game", flush=True)


def main() -> None:
    named = [word for word in sys.argv[1:] if word != "--all"] or [sys.executable]
    pythons = [str(Path(shutil.which(word) or word).absolute()) for word in named]
    with tempfile.TemporaryDirectory() as name:
        # The wheel is built from the sdist, so this checks that too.
        run(sys.executable, "-m", "build", "--outdir", name, cwd=ROOT)
        (wheel,), (sdist,) = Path(name).glob("*-abi3-*.whl"), Path(name).glob("*.tar.gz")
        files = zipfile.ZipFile(wheel).namelist()
        assert all(any(file.endswith(part) for file in files) for part in INSIDE)
        for python in pythons:
            check(python, wheel, "pip")
        if "--all" in sys.argv:
            check(pythons[0], wheel, "uv")
            check(pythons[0], sdist, "uv")
            check(pythons[0], f"git+{ROOT.as_uri()}", "pip")


if __name__ == "__main__":
    main()
