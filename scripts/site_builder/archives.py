"""Packs `stdlib` and `package` into the archives that a browser fetches, in the engine's Python.

An archive is a line of JSON with each file's size, and then the files. A zip could not be opened
before Python has started.
"""

import importlib.util
import json
import marshal
import sys
from pathlib import Path, PurePath


def write(folder: str) -> str:
    """`first` has what the worker imports as it loads, and `later` all others."""
    library, package = Path(__file__).parent, _read(Path(folder, "package"))
    for name, content in package.items():
        (library / name).parent.mkdir(parents=True, exist_ok=True)
        (library / name).write_bytes(content)
    importlib.import_module("jungletable.worker.rpc")
    archives: dict[str, dict[str, bytes]] = {"first": {}, "later": {}}
    for name, content in (_read(Path(folder, "stdlib")) | package).items():
        files = archives["first" if _is_needed_at_once(PurePath(name)) else "later"]
        if name.endswith(".py"):
            files[f"{name}c"] = _bytecode(name, content, asserts=name.startswith("jungletable/"))
        else:
            files[name] = content
    for name, files in archives.items():
        sizes = json.dumps({path: len(content) for path, content in files.items()})
        Path(folder, name).write_bytes(b"".join([sizes.encode(), b"\n", *files.values()]))
    return ""


def _is_needed_at_once(file: PurePath) -> bool:
    module = file.with_suffix("").parts
    if module[0] not in sys.modules:
        return False
    # Python raises no ImportError for a missing `__init__.py` or text.
    is_missed_silently = module[-1] == "__init__" or file.suffix in (".toml", ".json")
    return is_missed_silently or ".".join(module) in sys.modules


def _read(folder: Path) -> dict[str, bytes]:
    files = sorted(file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def _bytecode(name: str, source: bytes, *, asserts: bool) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=0 if asserts else 2)
    no_source_to_compare = (1).to_bytes(4, "little") + bytes(8)
    return importlib.util.MAGIC_NUMBER + no_source_to_compare + marshal.dumps(code)
