"""Packs `stdlib` and `package` into the archives that a browser fetches, in the engine's Python.

An archive is a line of JSON with each file's size, and then the files. A zip could not be opened
before Python has started.
"""

import importlib.util
import json
import marshal
import sys
from collections.abc import Iterable
from pathlib import Path, PurePath


def write(folder: str) -> str:
    """`libraries` and `package` have what the worker imports as it loads, and `later` the rest."""
    library, package = Path(__file__).parent, _read(Path(folder, "package"))
    for name, content in package.items():
        (library / name).parent.mkdir(parents=True, exist_ok=True)
        (library / name).write_bytes(content)
    importlib.import_module("jungletable.worker.rpc")
    archives: dict[str, dict[str, bytes]] = {"libraries": {}, "package": {}, "later": {}}
    for name, content in (_read(Path(folder, "stdlib")) | package).items():
        is_ours = name.startswith("jungletable/")
        at_once = archives["package" if is_ours else "libraries"]
        files = at_once if _is_needed_at_once(PurePath(name)) else archives["later"]
        if name.endswith(".py"):
            files[f"{name}c"] = _bytecode(name, content, asserts=is_ours)
        else:
            files[name] = content
    archives["libraries"]["preload.pyc"] = _preload(archives["libraries"])
    (output := Path(folder, "archives")).mkdir()
    for name, files in archives.items():
        sizes = json.dumps({path: len(content) for path, content in files.items()})
        (output / name).write_bytes(b"".join([sizes.encode(), b"\n", *files.values()]))
    return ""


def _is_needed_at_once(file: PurePath) -> bool:
    module = file.with_suffix("").parts
    if module[0] not in sys.modules:
        return False
    # Python raises no ImportError for a missing `__init__.py` or text.
    is_missed_silently = module[-1] == "__init__" or file.suffix in (".toml", ".json")
    return is_missed_silently or ".".join(module) in sys.modules


def _preload(libraries: Iterable[str]) -> bytes:
    """A module that imports the libraries, so that they are ready when the package arrives."""
    modules = (name.removesuffix(".pyc").removesuffix("/__init__") for name in libraries)
    names = [name for module in modules if (name := module.replace("/", ".")) in sys.modules]
    # The cache has listed the folder without the package.
    source = f"import sys, {', '.join(names)}; sys.path_importer_cache.clear()"
    return _bytecode("preload.py", source.encode(), asserts=False)


def _read(folder: Path) -> dict[str, bytes]:
    files = sorted(file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def _bytecode(name: str, source: bytes, *, asserts: bool) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=0 if asserts else 2)
    no_source_to_compare = (1).to_bytes(4, "little") + bytes(8)
    return importlib.util.MAGIC_NUMBER + no_source_to_compare + marshal.dumps(code)
