"""Runs the same source uncompiled, compiled, and compiled with bounds checks."""

import os
import subprocess
import sys

import pytest

import jungletable as jt
from scripts import builds

needs_compiler = pytest.mark.skipif(not jt.COMPILED, reason="no C compiler worked")


def run(environment, *arguments):
    done = subprocess.run(
        [sys.executable, *arguments], env=environment, capture_output=True, text=True, timeout=400
    )
    assert done.returncode == 0, done.stderr
    return done


@needs_compiler
def test_three_builds_give_the_same_checksums(tmp_path):
    environments = [builds.uncompiled(tmp_path), os.environ, builds.checked()]
    printed = [run(each, "-m", "tests.builds.checksum").stdout.split() for each in environments]
    assert [compiled for compiled, *_ in printed] == ["False", "True", "True"]
    assert len({(base, modules) for _, base, modules in printed}) == 1


@needs_compiler
@pytest.mark.parametrize(("fuzzer", "least"), [("fuzz", 1500), ("fuzz_modules", 150)])
def test_no_edited_position_or_record_leaves_the_bounds(fuzzer, least):
    done = run(builds.checked(), "-m", f"tests.builds.{fuzzer}")
    compiled, accepted, refused = done.stdout.split()
    assert compiled == "True"
    assert min(int(accepted), int(refused)) > least


@needs_compiler
def test_the_checked_build_really_checks():
    overrun = "import jungletable as jt; jt.new_game('cacao')._kernel.board.tile_at(50_000)"
    assert subprocess.run([sys.executable, "-c", overrun], env=builds.checked()).returncode != 0


def test_uncompiled_says_so(tmp_path):
    done = run(builds.uncompiled(tmp_path), "-m", "jungletable", "play", "papua", *["greedy"] * 3)
    assert "uncompiled" in done.stderr
    assert "wins" in done.stdout
