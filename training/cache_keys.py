"""Digests that keep cached results apart when the code or the weights differ."""

import hashlib
from pathlib import Path

import jungletable

PACKAGE = Path(jungletable.__file__).parent
# Compiled modules count too, because they may be older than their source.
_SUFFIXES = (".py", ".pxd", ".so", ".pyd", ".json", ".bin")


def digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(p).digest() for p in parts)).hexdigest()[:16]


def source_digest(*folders: Path) -> str:
    """Returns a digest of the package and these folders."""
    files = [
        file
        for folder in (PACKAGE, *folders)
        for file in sorted(folder.rglob("*"))
        if file.suffix in _SUFFIXES
    ]
    return digest(*(file.name.encode() + b"\0" + file.read_bytes() for file in files))
