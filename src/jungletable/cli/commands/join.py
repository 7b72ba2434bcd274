"""`jungletable join`."""

import os
import secrets
import sys
from contextlib import redirect_stdout
from typing import Annotated

from typer import Argument, Option

from jungletable.cli.matches import StartTimeout
from jungletable.cli.output.terminal import language, words
from jungletable.cli.signals import exit_on_signals
from jungletable.support.errors import Refusal

_MAX_NAME_LENGTH = 40  # that a server takes by default


def join(
    link: Annotated[str, Argument(help=words("cli.help.link"))],
    bot: Annotated[str, Argument(help=words("cli.help.bot"))],
    name: Annotated[str | None, Option(help=words("cli.help.name"))] = None,
    seat: Annotated[int | None, Option(min=0, help=words("cli.help.seat"))] = None,
    seconds: Annotated[float | None, Option(help=words("cli.help.seconds"))] = None,
    iterations: Annotated[int | None, Option(help=words("cli.help.iterations"))] = None,
    timeout: Annotated[float | None, Option(help=words("cli.help.join_timeout"))] = None,
    start_timeout: StartTimeout = None,
) -> None:
    # Here, so that other commands start without these.
    from jungletable.arena.bot_errors import BotFailed, blaming_bot
    from jungletable.arena.command_bot import short_name
    from jungletable.arena.lineup import lineup
    from jungletable.arena.programs import stop_programs
    from jungletable.arena.table_client import TableClient

    guest = TableClient(link, language())
    (entrant,) = lineup([bot], seconds, iterations, timeout, start_timeout)
    if entrant.is_command or entrant.is_hosted:
        exit_on_signals()
    try:
        with redirect_stdout(sys.stderr):  # for bots that print
            entrant = entrant.checked()
            with blaming_bot():
                chooser = entrant.new(secrets.randbits(32))
        # The other players see the name, so it holds no path of this machine.
        usual = short_name(bot) if entrant.is_command else bot.partition("@")[0].rpartition(":")[2]
        name = name or usual[:_MAX_NAME_LENGTH]
        own_link = guest.sit(name, seat, os.environ.get("JUNGLETABLE_PASSWORD"))
        print(words("cli.seated", link=own_link), flush=True)
        with redirect_stdout(sys.stderr):
            table = guest.play(chooser, lambda: print(words("cli.reconnecting")))
    except BotFailed as failure:
        raise Refusal("arena.no_move", why=failure.why(language())) from None
    finally:
        stop_programs()
    result = "cli.bot_won" if table["seat"] in table["winners"] else "cli.bot_lost"
    print(words(result, scores=" - ".join(map(str, table["scores"]))))
