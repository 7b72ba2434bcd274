"""The engine's files: Pyodide, its standard library, and our package with its compiled kernels."""

import shutil
import subprocess
import tempfile
import zipfile
from collections.abc import Iterator
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

import deflate

from scripts.environment import ROOT, digest
from scripts.site_builder.wasm import compiled_kernels

_OUTPUT = ROOT / "build" / "engine"
_PYODIDE = ROOT / "node_modules" / "pyodide"
_HERE = Path(__file__).parent
_PACKERS = (
    _HERE / "archives.js",
    _HERE / "archives.py",
    ROOT / "src/jungletable/web/client/local/python.js",  # its flags shape the bytecode
)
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
_FETCHED_LATE = ("network.bin", "models.bin")  # the bots' networks, and chardet's statistics
# The larger parts of the standard library that nothing here imports, even later.
_UNUSED = (
    "_pyodide",
    "_pyrepl",
    "argparse",
    "asyncio",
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
    "pyodide",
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
    stamp = _OUTPUT.with_suffix(".stamp")
    sources = digest([*package.values(), _PYODIDE / "package.json", *_PACKERS, Path(__file__)])
    if stamp.exists() and stamp.read_text() == sources and _OUTPUT.exists():
        return _OUTPUT
    shutil.rmtree(_OUTPUT, ignore_errors=True)
    _OUTPUT.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        for name, file in package.items():
            # The engine fetches each network when it is first needed.
            copy = (_OUTPUT if file.name in _FETCHED_LATE else work / "package") / name
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, copy)
        (work / "package" / "jungletable" / "__init__.py").touch()  # the library's own imports all
        with zipfile.ZipFile(_PYODIDE / "python_stdlib.zip") as stdlib:
            stdlib.extractall(work / "stdlib", [n for n in stdlib.namelist() if _is_used(n)])
        subprocess.run(["node", _HERE / "archives.js", work], cwd=ROOT, check=True)
        runtime = [_PYODIDE / "pyodide.asm.mjs", _PYODIDE / "pyodide.asm.wasm"]
        # Not every host compresses. One that does would take `.gz` for its own work, and unpack it.
        for file in [*runtime, *(work / "archives").iterdir()]:
            packed = deflate.gzip_compress(file.read_bytes(), 12)  # 4% smaller than zlib's best
            (_OUTPUT / f"{file.name}.data").write_bytes(packed)
    (_OUTPUT / "LICENSES.txt").write_text("\n\n".join(_licences()), "utf-8")
    stamp.write_text(sources)
    return _OUTPUT


def _is_used(name: str) -> bool:
    return name.partition("/")[0].removesuffix(".py") not in _UNUSED


def _package_files() -> Iterator[tuple[str, Path]]:
    """Each file, after its name in the archive."""
    source, kernels = ROOT / "src", compiled_kernels()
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
