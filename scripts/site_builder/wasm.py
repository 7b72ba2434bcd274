"""Compiles the kernels to WebAssembly modules for Pyodide.

Pyodide's own build tool downloads a toolchain from outside the package registries, so this uses the
Clang in the `ziglang` package. The kernels use the limited API, so they load in a newer Python.

Older iPhones miscompile SIMD, so no `.so` file has any. The kernel that does the networks'
arithmetic also comes as a `.simd` file, which `engine_worker.js` puts in its place elsewhere.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path

from scripts.environment import ROOT, compiled_sources, digest

_OUTPUT = ROOT / "build" / "wasm"
_CONFIG = Path(__file__).with_name("pyconfig.h")
_NETWORK = Path("src/jungletable/bots/nn/network.py")
_LIBC = ("include", "libc/include/wasm-wasi-musl", "libc/include/generic-musl")
_COMPILE = [
    "clang",
    "-target",
    "wasm32-unknown-emscripten",
    "-nostdinc",
    "-D__wasi__",
    "-c",
    "-w",
    "-DPy_LIMITED_API=0x030B0000",
    "-fPIC",
    "-fvisibility=default",
    "-O2",
    "-fno-math-errno",
    "-ffp-contract=off",  # as in setup.py, so that a seed gives the same move
]
_LINK = [
    "wasm-ld",
    "-shared",
    "--experimental-pic",
    "--import-memory",
    "--export-dynamic",
    "-s",
    "--unresolved-symbols=import-dynamic",
    "--export-if-defined=__wasm_call_ctors",
    "--export-if-defined=__wasm_apply_data_relocs",
]


def compiled_kernels() -> Path:
    """A folder of `.so` files, laid out like `src`. It is kept until a kernel changes."""
    stamp, sources = _OUTPUT / "stamp", digest([*compiled_sources(), Path(__file__), _CONFIG])
    if not stamp.exists() or stamp.read_text() != sources:
        shutil.rmtree(_OUTPUT, ignore_errors=True)
        shutil.copytree(sysconfig.get_paths()["include"], _OUTPUT / "include")
        shutil.copy(_CONFIG, _OUTPUT / "include")
        # Whatever it is asked, setup.py first translates the kernels to C.
        environment = os.environ | {"JUNGLETABLE_BUILD": "release"}
        command = [sys.executable, "setup.py", "--name"]
        subprocess.run(command, cwd=ROOT, env=environment, check=True, stdout=subprocess.DEVNULL)
        modules = [file for file in compiled_sources() if file.suffix == ".py"][1:]
        with ThreadPoolExecutor(os.cpu_count()) as threads:
            list(threads.map(_compile, modules))
        stamp.write_text(sources)
    return _OUTPUT / "src"


def _compile(module: Path) -> None:
    name = module.relative_to(ROOT)
    (_OUTPUT / name).parent.mkdir(parents=True, exist_ok=True)
    _link(name, ".so")
    if name == _NETWORK:
        _link(name, ".simd", "-msimd128")


def _link(name: Path, suffix: str, *flags: str) -> None:
    spec = find_spec("ziglang")
    assert spec and spec.origin
    includes = [f"-isystem{Path(spec.origin).parent / 'lib' / folder}" for folder in _LIBC]
    target = (_OUTPUT / name).with_suffix(suffix)
    source, compiled = (ROOT / "build" / "c" / name).with_suffix(".c"), f"{target}.o"
    _zig(*_COMPILE, *flags, *includes, f"-I{_OUTPUT / 'include'}", source, "-o", compiled)
    _zig(*_LINK, compiled, "-o", target)


def _zig(*arguments: object) -> None:
    subprocess.run([sys.executable, "-m", "ziglang", *map(str, arguments)], check=True)
