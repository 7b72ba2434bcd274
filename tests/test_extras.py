"""What is advised when an extra is missing. `scripts/check_package.py` runs the advice."""

import shlex
import sys
import tomllib
from pathlib import Path

import pytest

from jungletable.support.optional_imports import needing

PROJECT = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text())["project"]


@pytest.mark.parametrize(("extra", "libraries"), PROJECT["optional-dependencies"].items())
def test_the_advice_installs_the_extras_libraries_into_this_python(extra, libraries):
    with pytest.raises(ImportError) as error, needing(extra):
        __import__("not_installed")
    words = shlex.split(str(error.value).partition("Run: ")[2])
    assert sys.executable in words[: -len(libraries)]
    assert sorted(words[-len(libraries) :]) == sorted(libraries)


def test_the_advice_leaves_out_what_is_not_needed():
    with pytest.raises(ImportError) as error, needing("rl", "numpy"):
        __import__("not_installed")
    assert shlex.split(str(error.value).partition("Run: ")[2])[-2:] == ["install", "numpy>=2"]
