"""`jungletable backup`, `restore`, `delete` and `prune`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from jungletable.cli.serve import Database
from jungletable.cli.terminal import words
from jungletable.core.links import read_link

BackupFile = Annotated[Path, Argument(readable=False, help=words("cli.help.backup_file"))]


def backup(file: BackupFile, db: Database = None) -> None:
    from jungletable.server import keeping  # here, so that other commands start without it

    print(words("cli.copied", count=keeping.back_up(db, file)))


def restore(file: BackupFile, db: Database = None) -> None:
    from jungletable.server import keeping

    print(words("cli.copied", count=keeping.restore(file, db)))


def delete(
    table: Annotated[str, Argument(help=words("cli.help.table"))], db: Database = None
) -> None:
    from jungletable.server import keeping

    keeping.delete(db, link.table if (link := read_link(table)) else table.strip())
    print(words("cli.deleted", count=1))


def prune(
    days: Annotated[int, Option(min=0, max=100_000, help=words("cli.help.days"))],
    unfinished: Annotated[bool, Option("--unfinished", help=words("cli.help.unfinished"))] = False,
    db: Database = None,
) -> None:
    from jungletable.server import keeping

    print(words("cli.deleted", count=keeping.prune(db, days, unfinished=unfinished)))
