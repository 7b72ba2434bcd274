"""`jungletable backup`, `restore`, `delete`, `prune` and `rebuild-ratings`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from jungletable.cli.config import Config, ConfigFile, Database
from jungletable.cli.output.terminal import words
from jungletable.tables.links import read_link

BackupFile = Annotated[Path, Argument(readable=False, help=words("cli.help.backup_file"))]


def backup(
    file: BackupFile,
    keep: Annotated[int | None, Option(min=1, metavar="N", help=words("cli.help.keep"))] = None,
    db: Database = None,
    config: ConfigFile = None,
) -> None:
    from jungletable.server.storage import backup  # here, so that other commands start without it

    url = _url(db, config)
    count = backup.back_up_dated(url, file, keep) if keep else backup.back_up(url, file)
    print(words("cli.copied", count=count))


def restore(file: BackupFile, db: Database = None, config: ConfigFile = None) -> None:
    from jungletable.server.storage import backup

    print(words("cli.copied", count=backup.restore(file, _url(db, config))))


def delete(
    table: Annotated[str, Argument(help=words("cli.help.table"))],
    db: Database = None,
    config: ConfigFile = None,
) -> None:
    from jungletable.server.storage import deletion

    deletion.delete(_url(db, config), link.table if (link := read_link(table)) else table.strip())
    print(words("cli.deleted", count=1))


def prune(
    days: Annotated[int, Option(min=0, max=100_000, help=words("cli.help.days"))],
    unfinished: Annotated[bool, Option("--unfinished", help=words("cli.help.unfinished"))] = False,
    db: Database = None,
    config: ConfigFile = None,
) -> None:
    from jungletable.server.storage import deletion

    count = deletion.prune(_url(db, config), days, unfinished=unfinished)
    print(words("cli.deleted", count=count))


def rebuild_ratings(db: Database = None, config: ConfigFile = None) -> None:
    from jungletable.server.storage import ratings

    print(words("cli.rated", count=ratings.rebuild(_url(db, config))))


def _url(db: str | None, config: Path | None) -> str | None:
    return Config(config, db=db).database()
