"""Needs no built app, so that the plain test command finds a package that the app would lack."""

import subprocess
import sys

from scripts.site_builder.engine import _LIBRARIES, _PACKAGES, _UNUSED

IMPORTED = """
import importlib.util, sys
before = set(sys.modules)
# The app leaves out what is in `__init__.py`.
spec = importlib.util.find_spec("jungletable")
sys.modules["jungletable"] = importlib.util.module_from_spec(spec)
import jungletable.worker.rpc
print(*sys.modules.keys() - before)
"""


def test_the_app_has_every_package_that_its_worker_imports():
    modules = subprocess.check_output([sys.executable, "-c", IMPORTED], text=True).split()
    own = {name.split(".")[1] for name in modules if name.startswith("jungletable.")}
    assert own == set(_PACKAGES)
    tops = {name.partition(".")[0] for name in modules if not name.startswith("_")}
    libraries = {name.lower().replace("_", "-") for name in tops - sys.stdlib_module_names}
    assert libraries - {"jungletable", "cython-runtime"} <= _LIBRARIES
    assert tops.isdisjoint(_UNUSED)
