"""`jungletable join`."""

import secrets
import sys
from contextlib import redirect_stdout
from typing import Annotated

from typer import Argument, Option

from jungletable.cli import matches
from jungletable.cli.output.terminal import language, words

_MAX_NAME_LENGTH = 40  # that a server takes by default


def join(
    link: Annotated[str, Argument(help=words("cli.help.link"))],
    bot: Annotated[str, Argument(help=words("cli.help.bot"))],
    name: Annotated[str | None, Option(help=words("cli.help.name"))] = None,
    seat: Annotated[int | None, Option(min=0, help=words("cli.help.seat"))] = None,
    seconds: matches.Seconds = None,
    iterations: matches.Iterations = None,
) -> None:
    # Here, so that other commands start without these.
    from jungletable.arena.bot_errors import blaming_bot
    from jungletable.arena.entrants import Entrant
    from jungletable.arena.table_client import TableClient

    guest = TableClient(link, language())
    with redirect_stdout(sys.stderr):  # for bots that print
        entrant = Entrant(bot, matches.budget_of(seconds, iterations)).checked()
        with blaming_bot():
            chooser = entrant.new(secrets.randbits(32))
    own_link = guest.sit(name or bot.rpartition(":")[2][:_MAX_NAME_LENGTH], seat)
    print(words("cli.seated", link=own_link), flush=True)
    with redirect_stdout(sys.stderr):
        table = guest.play(chooser, lambda: print(words("cli.reconnecting")))
    result = "cli.bot_won" if table["seat"] in table["winners"] else "cli.bot_lost"
    print(words(result, scores=" - ".join(map(str, table["scores"]))))
