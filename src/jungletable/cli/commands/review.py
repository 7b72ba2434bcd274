"""`jungletable review`."""

import json
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from jungletable.bots.levels import read_budget
from jungletable.cli.options import AsJson, Encoding
from jungletable.cli.output.terminal import console, warn_if_uncompiled, words
from jungletable.cli.signals import exit_on_signals
from jungletable.records.reader import read_record
from jungletable.support.cpus import cores
from jungletable.support.fields import Json


def review(
    file: Annotated[Path, Argument(readable=False, help=words("cli.help.file"))],
    as_json: AsJson = False,
    seconds: Annotated[float | None, Option(help=words("cli.help.review_seconds"))] = None,
    encoding: Encoding = None,
) -> None:
    from rich.progress import track  # here, so that other commands start without these

    from jungletable.cli.output.review_report import show
    from jungletable.study.review import USUAL_SECONDS, Review, given_away

    thinking = read_budget(seconds, None).seconds or USUAL_SECONDS
    record = read_record(file, encoding=encoding)
    work, progress = Review(record, thinking, cores()), console(stderr=True)
    warn_if_uncompiled()
    exit_on_signals()
    outline, decisions = work.outline(), list[Json]()
    with ThreadPoolExecutor(cores()) as threads:
        try:
            ended = as_completed([threads.submit(work.judge_next) for _ in range(work.count)])
            quiet = not progress.is_terminal
            for one in track(
                ended, "", work.count, console=progress, transient=True, disable=quiet
            ):
                decisions += filter(None, [one.result()])
        finally:  # also after Ctrl-C
            work.cancelled.set()
            decisions.sort(key=lambda decision: decision["index"])
            lost = given_away(decisions, record.players)
            found = outline | {"decisions": decisions, "given_away": lost}
            if as_json:
                print(json.dumps(found))
            else:
                show(record, found)
