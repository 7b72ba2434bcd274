"""Makes and refreshes `.venv` and the compiled modules, with nothing but Python's own library."""

import hashlib
import os
import shlex
import subprocess
import sys
import venv
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def prepare(*groups: str) -> None:
    """Installs the project's needs and these dependency groups, and compiles what has changed."""
    if sys.version_info < (3, 11):  # noqa: UP036 - this runs before any other check can
        sys.exit(f"jungletable needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    try:
        if not PYTHON.exists() or not _stamp("venv").exists():
            _make_venv()
        for group in ("", *groups):
            _install(group)
        _compile()
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Setting up {VENV} failed: {error}")


def run(*arguments: str) -> None:
    """Becomes the environment's Python, so that signals and the exit status are its own."""
    command = [str(PYTHON), *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def compiled_sources() -> list[Path]:
    declarations = sorted((ROOT / "src").rglob("*.pxd"))
    modules = [path.with_suffix(".py") for path in declarations]
    return [ROOT / "setup.py", *declarations, *filter(Path.exists, modules)]


def digest(files: Iterable[Path]) -> str:
    return hashlib.sha256(b"\0".join(file.read_bytes() for file in files)).hexdigest()


def _make_venv() -> None:
    _say("Making a Python environment in .venv")
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    for stamp in VENV.glob("*.stamp"):
        stamp.unlink()
    _stamp("venv").touch()


def _install(group: str) -> None:
    import tomllib  # only after the check of Python's version

    settings = ROOT / "pyproject.toml"
    stamp, wanted = (
        _stamp(f"needs-{group}"),
        f"{ROOT} {digest([settings, ROOT / 'constraints.txt'])}",
    )
    if stamp.exists() and stamp.read_text("utf-8") == wanted:
        return
    project = tomllib.loads(settings.read_text("utf-8"))
    _say(f"Installing the libraries{f' for {group}' if group else ''}")
    if group:
        _pip(*project["dependency-groups"][group])
    else:
        _pip(*project["build-system"]["requires"])
        _pip("--no-build-isolation", "--editable", ".", JUNGLETABLE_BUILD="none")
    stamp.write_text(wanted, "utf-8")


def _compile() -> None:
    built = sorted(path for kind in ("so", "pyd") for path in (ROOT / "src").rglob(f"*.{kind}"))
    stamp, sources = _stamp("compiled"), digest(compiled_sources()) + processor_flags()
    if stamp.exists() and stamp.read_text() == f"{sources} {len(built)}":
        return
    for stale in built:
        stale.unlink()
    _say("Compiling the rules (about a minute, and only when they change)")
    failure = _build() and _build_with_zig()
    if failure and os.environ.get("JUNGLETABLE_BUILD"):
        sys.exit(failure)
    if failure:
        (VENV / "build.log").write_text(failure, "utf-8")
        _say(f"Compiling failed; see {VENV / 'build.log'}. Delete {stamp} to try again")
    count = sum(1 for kind in ("so", "pyd") for _ in (ROOT / "src").rglob(f"*.{kind}"))
    stamp.write_text(f"{sources} {count}")


def _build(**settings: str) -> str:
    """The compiler's complaint, or nothing."""
    command = [str(PYTHON), "setup.py", "--quiet", "build_ext", "--inplace", "--force"]
    environment = {"CFLAGS": processor_flags()} | os.environ | {"JUNGLETABLE_BUILD": "release"}
    environment |= settings
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    return f"{done.stdout}{done.stderr}" if done.returncode else ""


def processor_flags() -> str:
    """This build runs where it is made, so it may use wider vectors than a wheel can."""
    described = Path("/proc/cpuinfo")
    features = described.read_text().split() if described.exists() else []
    return "-mavx2 -mbmi -mbmi2" if {"avx2", "bmi1", "bmi2"} <= set(features) else ""


def _build_with_zig() -> str:
    if os.name == "nt":
        return "The kernels need GCC or Clang."
    _say("No C compiler worked, so trying the one in the ziglang package")
    try:
        _pip("ziglang")
    except subprocess.CalledProcessError as error:
        return str(error)
    compiler = f"{shlex.quote(str(PYTHON))} -m ziglang cc"
    return _build(CC=compiler, LDSHARED=f"{compiler} -shared")


def _pip(*arguments: str, **settings: str) -> None:
    options = ["--quiet", "--disable-pip-version-check", "--constraint", "constraints.txt"]
    command = [str(PYTHON), "-m", "pip", "install", *options, *arguments]
    subprocess.run(command, cwd=ROOT, env=os.environ | settings, check=True, stdout=sys.stderr)


def _stamp(name: str) -> Path:
    return VENV / f"{name}.stamp"


def _say(step: str) -> None:
    print(f"{step}.", file=sys.stderr, flush=True)
