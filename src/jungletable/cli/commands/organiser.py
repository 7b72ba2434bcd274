"""`jungletable organiser`, for an organiser who has lost their link."""

import re
from typing import Annotated

from typer import Argument

from jungletable.cli.commands.serve import HOST, PORT, settings_of
from jungletable.cli.config import Config, ConfigFile, Database
from jungletable.cli.output.terminal import words

_LINK = re.compile(r"(https?://[^\s#?]+?)/?(?:\?[^\s#]*)?#/tournament/(\w+)", re.ASCII)


def organiser(
    tournament: Annotated[str | None, Argument(help=words("cli.help.which_tournament"))] = None,
    db: Database = None,
    config: ConfigFile = None,
) -> None:
    from jungletable.server.storage import organisers  # here, so that others start without it

    settings = Config(config, db=db)
    if tournament is None:
        lines = [
            words(
                "cli.tournament_line",
                id=one.id,
                name=one.settings["name"],
                entrants=len(one.entrants),
                rounds=len(one.rounds),
                planned=one.settings["round_count"],
            )
            for one in organisers.all_tournaments(settings.database())
        ]
        print("\n".join(lines) or words("cli.no_tournaments"))
        return
    link = _LINK.match(tournament.strip())
    site, wanted = link.groups() if link else (_site(settings), tournament.strip())
    found, token = organisers.new_token_for(settings.database(), wanted)
    print(words("cli.organiser_link", name=found.settings["name"]))
    print(f"{site}/#/tournament/{found.id}/organiser/{token}")


def _site(config: Config) -> str:
    local = f"http://{HOST}:{config.integer('port', PORT, 0, 65535)}"
    return (settings_of(config).public_url or local).rstrip("/")
