"""Compiles every module that has a `.pxd` beside it: all of them, or none."""

import os
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

# "release" and "checked" must compile, and "none" does not try. Unset, it compiles if it can.
BUILD = os.environ.get("JUNGLETABLE_BUILD")
DIRECTIVES = {
    "language_level": 3,
    "infer_types": True,
    "annotation_typing": False,  # the annotations are for mypy; the C types are in the .pxd
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "auto_pickle": False,
    "cdivision": True,  # the kernels divide nothing negative
}
FLAGS = [
    "-O2",
    "-ftree-vectorize",
    "-funroll-loops",  # at -O3 GCC stops vectorising the network
    "-g0",
    "-fno-math-errno",
    "-fno-stack-protector",
    "-fno-wrapv",
    "-ffp-contract=off",  # so that a seed gives the same search on every processor
]
CHECKS = ["-O1", "-fsanitize=bounds,shift-exponent", "-fsanitize-undefined-trap-on-error"]


def extensions() -> list[Extension]:
    if BUILD == "none":
        return []
    sources = [pxd.with_suffix(".py") for pxd in sorted(Path("src").rglob("*.pxd"))]
    modules = [
        Extension(
            ".".join(source.with_suffix("").parts[1:]),
            [source.as_posix()],
            extra_compile_args=FLAGS + (CHECKS if BUILD == "checked" else []),
            define_macros=[("Py_LIMITED_API", "0x030B0000")],
            py_limited_api=True,
        )
        for source in sources
        if source.exists()
    ]
    return cythonize(
        modules,
        compiler_directives=DIRECTIVES,
        include_path=["src"],
        build_dir="build/c",
        force=True,  # or a changed directive is ignored
        quiet=True,
    )


class AllOrNone(build_ext):
    """Without a working compiler the same source runs uncompiled. A mixture would not run."""

    def run(self) -> None:
        self.parallel = os.cpu_count()
        try:
            super().run()
        except (BaseError, CCompilerError) as error:
            if BUILD:
                raise
            for extension in self.extensions:
                Path(self.build_lib, self.get_ext_filename(extension.name)).unlink(missing_ok=True)
            self.extensions = []
            print(f"jungletable will run uncompiled: {error}", file=sys.stderr)


setup(
    ext_modules=extensions(),
    cmdclass={"build_ext": AllOrNone},
    options={"bdist_wheel": {"py_limited_api": "cp311"}},
)
