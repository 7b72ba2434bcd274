"""Measures engine speed (compiled, uncompiled and OpenSpiel's `maedn`), start-up and memory."""

import json
import random
import re
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

import jungletable as jt
from jungletable.cli.commands.bench import per_second, workloads
from scripts import builds
from scripts.environment import ROOT

REPEATS = 5


def middle(measure: Callable[[], float]) -> float:
    return median(measure() for _ in range(REPEATS))


def engines() -> dict[str, float]:
    return {
        f"{game} {label}": middle(partial(per_second, work, 1))
        for game in ("cacao", "papua")
        for label, work in workloads(jt.new_game(game)).items()
    }


def maedn_moves(games: int) -> int:
    """Runs the loop of `jungletable bench` on OpenSpiel's `maedn`, for comparison."""
    import pyspiel

    start = pyspiel.load_game("maedn", {"players": 4}).new_initial_state()
    choose, played = random.Random(1).choice, 0
    for _ in range(games):
        state = start.clone()
        while moves := state.legal_actions():
            state.apply_action(choose(moves))
            played += 1
    return played


def import_seconds() -> float:
    code = (
        "import time; t = time.perf_counter(); import jungletable; print(time.perf_counter() - t)"
    )
    return float(subprocess.check_output([sys.executable, "-c", code]))


def call(url: str, body: object = None) -> dict[str, object]:
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(url, data, {"Content-Type": "application/json"})
    with urllib.request.urlopen(request) as answer:
        return dict(json.load(answer))


def serve(folder: str, *, play: bool) -> float:
    """Returns the seconds until the server answers, or with `play` its peak megabytes."""
    command = [ROOT / "scripts/run", "serve", "--port", "0", "--db", f"sqlite:///{folder}/t.db"]
    started = time.perf_counter()
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            (url,) = re.findall(r"http://[\w.:]+", server.stdout.readline())
            call(f"{url}/healthz")
            if not play:
                return time.perf_counter() - started
            seats = [{"kind": "bot", "level": "expert"}, {"kind": "human"}]
            made = call(f"{url}/api/tables", {"game": "cacao", "seats": seats})
            table = f"{url}/api/tables/{made['id']}"
            call(f"{table}/seats/1", {"name": "A"})
            while call(table)["to_move"] != 1:
                time.sleep(0.1)
            status = Path(f"/proc/{server.pid}/status").read_text()
            return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024 / 1e6
        finally:
            server.terminate()


def main() -> None:
    if sys.argv[1:] == ["--engines"]:
        print(json.dumps(engines()))
        return
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "benchmarks.speed", "--engines"]
        slow = json.loads(subprocess.check_output(command, env=builds.uncompiled(Path(folder))))
        print(f"{'a second':<20}{'compiled':>12}{'uncompiled':>12}")
        for label, rate in engines().items():
            print(f"{label:<20}{rate:>12,.0f}{slow[label]:>12,.0f}")
        print(f"{'maedn moves':<20}{middle(partial(per_second, maedn_moves, 1)):>12,.0f}")
        print(f"import jungletable: {middle(import_seconds):.3f} s")
        print(f"server with one table: {serve(folder, play=True):.0f} MB")
        print(f"scripts/run until it serves: {middle(partial(serve, folder, play=False)):.2f} s")


if __name__ == "__main__":
    main()
