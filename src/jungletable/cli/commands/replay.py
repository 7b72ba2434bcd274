"""`jungletable replay`."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument

from jungletable.cli.options import AsJson, Encoding
from jungletable.cli.output.board import seat_names, show
from jungletable.cli.output.terminal import words
from jungletable.cli.record_files import read_record


def replay(
    file: Annotated[Path, Argument(readable=False, help=words("cli.help.file"))],
    as_json: AsJson = False,
    encoding: Encoding = None,
) -> None:
    record = read_record(file, encoding)
    state, winners = record.state(), record.winners
    if as_json:
        result = {"position": state.position(), "winners": winners, "scores": state.scores}
        print(json.dumps(result))
        return
    known = [] if record.guessed else range(state.players)
    show(state, known, seat_names(record), winners)
    print(
        words("cli.replayed" if winners is not None else "cli.unfinished", count=len(record.moves))
    )
