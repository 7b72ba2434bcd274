"""`jungletable review`."""

import json
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from jungletable.bots.budget import Budget
from jungletable.bots.levels import read_budget
from jungletable.cli.options import AsJson, Encoding
from jungletable.cli.output.terminal import console, tell, warn_if_uncompiled, words
from jungletable.cli.record_files import read_record
from jungletable.cli.signals import exit_on_signals
from jungletable.records.record import Record
from jungletable.study.review import Review, sums
from jungletable.study.schemas import Decision
from jungletable.support.cpus import cores
from jungletable.support.errors import Refusal
from jungletable.support.fields import Json
from jungletable.support.text import printable


def review(
    file: Annotated[Path, Argument(readable=False, help=words("cli.help.review_file"))],
    as_json: AsJson = False,
    seconds: Annotated[float | None, Option(help=words("cli.help.review_seconds"))] = None,
    encoding: Encoding = None,
) -> None:
    from jungletable.cli.output import review_report  # here, so that other commands start without

    budget = None if seconds is None else read_budget(seconds, None)
    if file.is_dir():
        return _review_folder(file, budget, encoding, as_json)
    record, found = read_record(file, encoding), Json()
    warn_if_uncompiled()
    exit_on_signals()
    try:
        _fill(found, record, budget, "")
    finally:  # also after Ctrl-C
        if found and as_json:
            print(json.dumps(found))
        elif found:
            review_report.show(record, found)


def _review_folder(
    folder: Path, budget: Budget | None, encoding: str | None, as_json: bool
) -> None:
    """A file that is no record is named at once, and the others are still reviewed."""
    from jungletable.cli.output import review_report

    records, refused = _read_folder(folder, encoding)
    warn_if_uncompiled()
    exit_on_signals()
    games = list[tuple[Record, Json]]()
    try:
        for number, (name, record) in enumerate(records.items(), 1):
            _fill(found := {"file": name}, record, budget, f"{number}/{len(records)}")
            games.append((record, found))
    finally:  # also after Ctrl-C
        players = review_report.by_player(games)
        if as_json:
            reviews = [found for _, found in games]
            print(json.dumps({"games": reviews, "players": players, "refused": refused}))
        else:
            review_report.show_folder(games, players, len(records))
    if refused:
        raise Exit(2)


def _read_folder(folder: Path, encoding: str | None) -> tuple[dict[str, Record], list[str]]:
    try:
        files = sorted(one for one in folder.iterdir() if one.is_file() and one.name[0] != ".")
    except OSError as error:
        raise Refusal("file.unreadable", file=str(folder), why=error.strerror) from None
    if not files:
        raise Refusal("cli.review.empty_folder", folder=str(folder))
    records, refused = dict[str, Record](), list[str]()
    for file in files:
        try:
            records[printable(file.name)] = read_record(file, encoding)
        except Refusal as refusal:
            console(stderr=True).print(f"jungletable: {tell(refusal)}")
            refused.append(printable(file.name))
    if not records:
        raise Exit(2)
    return records, refused


def _fill(found: Json, record: Record, budget: Budget | None, label: str) -> None:
    """Puts the review into `found`, as far as it gets before any Ctrl-C."""
    from rich.progress import track

    work, progress = Review(record, budget, threads=cores()), console(stderr=True)
    outline, decisions = work.outline(), list[Decision]()
    with ThreadPoolExecutor(cores()) as threads:
        try:
            ended = as_completed([threads.submit(work.judge_next) for _ in range(work.turn_count)])
            quiet = not progress.is_terminal
            for one in track(
                ended, label, work.turn_count, console=progress, transient=True, disable=quiet
            ):
                decisions += one.result()
        finally:
            work.cancelled.set()
            decisions.sort(key=lambda decision: decision["index"])
            found |= {**outline, "decisions": decisions, **sums(decisions, record.players)}
