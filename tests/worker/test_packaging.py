"""Needs no built app, so that the plain test command finds a package that the app would lack."""

import subprocess
import sys

from scripts.site_builder.engine import _PACKAGES

IMPORTED = "import sys, jungletable.worker.rpc; print(*sys.modules)"


def test_the_app_has_every_package_that_its_worker_imports():
    modules = subprocess.check_output([sys.executable, "-c", IMPORTED], text=True).split()
    own = {name.split(".")[1] for name in modules if name.startswith("jungletable.")}
    assert own == {*_PACKAGES, "arena"}  # of which it has the two files that the library imports
    assert not {"openskill", "pydantic", "sqlalchemy"} & set(modules)
