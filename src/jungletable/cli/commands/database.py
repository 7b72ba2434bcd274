"""`jungletable backup`, `restore`, `delete`, `prune` and `rebuild-ratings`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from jungletable.cli.commands.serve import Database
from jungletable.cli.output.terminal import words
from jungletable.tables.links import read_link

BackupFile = Annotated[Path, Argument(readable=False, help=words("cli.help.backup_file"))]


def backup(file: BackupFile, db: Database = None) -> None:
    from jungletable.server.storage import backup  # here, so that other commands start without it

    print(words("cli.copied", count=backup.back_up(db, file)))


def restore(file: BackupFile, db: Database = None) -> None:
    from jungletable.server.storage import backup

    print(words("cli.copied", count=backup.restore(file, db)))


def delete(
    table: Annotated[str, Argument(help=words("cli.help.table"))], db: Database = None
) -> None:
    from jungletable.server.storage import deletion

    deletion.delete(db, link.table if (link := read_link(table)) else table.strip())
    print(words("cli.deleted", count=1))


def prune(
    days: Annotated[int, Option(min=0, max=100_000, help=words("cli.help.days"))],
    unfinished: Annotated[bool, Option("--unfinished", help=words("cli.help.unfinished"))] = False,
    db: Database = None,
) -> None:
    from jungletable.server.storage import deletion

    print(words("cli.deleted", count=deletion.prune(db, days, unfinished=unfinished)))


def rebuild_ratings(db: Database = None) -> None:
    from jungletable.server.storage import ratings

    print(words("cli.rated", count=ratings.rebuild(db)))
