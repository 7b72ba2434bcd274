"""Reads a record file for a command."""

import sys
from pathlib import Path
from random import Random

from jungletable.cli.output.terminal import words
from jungletable.records.reader import parse_limited
from jungletable.records.record import Record
from jungletable.support.files import read_bytes
from jungletable.support.text import printable


def read_record(file: Path, encoding: str | None, rng: Random | None = None) -> Record:
    """As the library's, but it tells of an assumed encoding in the terminal's words."""
    record = parse_limited(read_bytes(file), None, name=str(file), rng=rng, encoding=encoding)
    if name := record.assumed_encoding:
        note = words("file.assumed", file=printable(str(file)), name=name)
        print(words("cli.other_encoding", note=note), file=sys.stderr)
    return record
