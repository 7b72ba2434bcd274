"""The engine's files: Pyodide, its standard library, and our package with its compiled kernels."""

import gzip
import json
import shutil
import subprocess
import zipfile
from collections.abc import Iterator
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from scripts.environment import ROOT, digest
from scripts.site_builder.wasm import compiled_kernels

_OUTPUT = ROOT / "build" / "engine"
_PYODIDE = ROOT / "node_modules" / "pyodide"
_ARCHIVES = Path(__file__).with_name("archives.js")
_PACKAGES = (
    "support",
    "core",
    "games",
    "records",
    "bots",
    "study",
    "tables",
    "club",
    "calls",
    "worker",
)
_LIBRARIES = {"chardet", "cython", "typing-extensions"}
_NEEDED_AT_ONCE = ("pyodide.asm.js", "pyodide.asm.wasm", "python_stdlib.zip", "jungletable.zip")
_FETCHED_LATE = ("network.bin", "models.bin")  # the bots' networks, and chardet's statistics
# The larger parts of the standard library that nothing here imports, even later.
_UNUSED = (
    "_pyrepl",
    "argparse",
    "configparser",
    "ctypes",
    "dbm",
    "doctest",
    "email",
    "ftplib",
    "html",
    "http",
    "imaplib",
    "mailbox",
    "multiprocessing",
    "optparse",
    "pdb",
    "pickletools",
    "pydoc",
    "smtplib",
    "sqlite3",
    "tarfile",
    "unittest",
    "wsgiref",
    "xml",
    "xmlrpc",
    "_pydecimal",
)


def engine_files() -> Path:
    """A folder that is kept until one of its sources changes."""
    package = dict(_package_files())
    networks = {name: file for name, file in package.items() if file.name in _FETCHED_LATE}
    stamp = _OUTPUT.with_suffix(".stamp")
    sources = digest([*package.values(), _PYODIDE / "package.json", _ARCHIVES, Path(__file__)])
    if stamp.exists() and stamp.read_text() == sources and _OUTPUT.exists():
        return _OUTPUT
    shutil.rmtree(_OUTPUT, ignore_errors=True)
    _OUTPUT.mkdir(parents=True)
    shutil.copy(_PYODIDE / "pyodide.asm.wasm", _OUTPUT)
    for name in ("pyodide", "pyodide.asm"):  # not every host knows the type of .mjs
        shutil.copy(_PYODIDE / f"{name}.mjs", _OUTPUT / f"{name}.js")
    lock = json.loads((_PYODIDE / "pyodide-lock.json").read_text("utf-8"))
    (_OUTPUT / "lock.json").write_text(json.dumps(lock | {"packages": {}}))
    with zipfile.ZipFile(_OUTPUT / "jungletable.zip", "w") as archive:
        for name, file in package.items():
            if name not in networks:
                archive.write(file, name)
    for name, file in networks.items():  # the engine fetches each when it is first needed
        (_OUTPUT / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, _OUTPUT / name)
    with (
        zipfile.ZipFile(_PYODIDE / "python_stdlib.zip") as whole,
        zipfile.ZipFile(_OUTPUT / "python_stdlib.zip", "w") as archive,
    ):
        for name in whole.namelist():
            if name.partition("/")[0].removesuffix(".py") not in _UNUSED:
                archive.writestr(name, whole.read(name))
    subprocess.run(["node", _ARCHIVES, _OUTPUT], cwd=ROOT, check=True)
    # Not every host compresses. One that does would take `.gz` for its own work, and unpack it.
    for name in _NEEDED_AT_ONCE:
        packed = gzip.compress((_OUTPUT / name).read_bytes(), mtime=0)
        (_OUTPUT / f"{name}.data").write_bytes(packed)
        (_OUTPUT / name).unlink()
    (_OUTPUT / "LICENSES.txt").write_text("\n\n".join(_licences()), "utf-8")
    stamp.write_text(sources)
    return _OUTPUT


def _package_files() -> Iterator[tuple[str, Path]]:
    """Each file, after its name in the archive."""
    source, kernels = ROOT / "src", compiled_kernels()
    for top in ("__init__.py", "arena/__init__.py", "arena/library.py"):  # it imports the last
        yield f"jungletable/{top}", source / "jungletable" / top
    for package in _PACKAGES:
        for file in sorted((source / "jungletable" / package).rglob("*")):
            name = file.relative_to(source)
            if file.suffix == ".py" and (compiled := (kernels / name).with_suffix(".so")).exists():
                for variant in filter(Path.exists, (compiled, compiled.with_suffix(".simd"))):
                    yield name.with_suffix(variant.suffix).as_posix(), variant
            elif file.suffix in (".py", ".toml", ".json", ".bin"):
                yield name.as_posix(), file
    yield "cython.py", _installed("Cython").with_name("Shadow.py")
    yield "typing_extensions.py", _installed("typing_extensions")
    for file in sorted((chardet := _installed("chardet").parent).rglob("*")):
        if file.suffix in (".py", ".bin"):
            yield file.relative_to(chardet.parent).as_posix(), file


def _installed(module: str) -> Path:
    spec = find_spec(module)
    assert spec and spec.origin
    return Path(spec.origin)


def _licences() -> Iterator[str]:
    yield (ROOT / "LICENSE").read_text("utf-8")
    yield (
        "Pyodide is under the Mozilla Public License 2.0; its source is at\n"
        "https://github.com/pyodide/pyodide. It includes CPython, under the PSF License."
    )
    texts = {
        "uqr": [ROOT / "src/jungletable/web/vendor/uqr/LICENSE"],
        "lit-html": [ROOT / "src/jungletable/web/vendor/lit-html/LICENSE"],
        "Workbox": [ROOT / "node_modules/workbox-precaching/LICENSE"],
    }
    for name in sorted(_LIBRARIES):
        files = metadata.files(name) or []
        texts[name] = [
            Path(str(f.locate())) for f in files if f.name.startswith(("LICENSE", "COPYING"))
        ]
    for name, licences in texts.items():
        yield "\n".join([f"--- {name} ---", *(file.read_text("utf-8") for file in licences)])
