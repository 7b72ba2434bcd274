"""`jungletable play`."""

from datetime import date
from pathlib import Path
from random import Random, SystemRandom
from typing import Annotated

from typer import Argument, Option

from jungletable.bots.levels import LEVELS, new_bot
from jungletable.cli.options import GameOptions, parse_options
from jungletable.cli.sitting import Sitting
from jungletable.cli.terminal import warn_if_uncompiled, words
from jungletable.core.errors import Refusal
from jungletable.core.fields import Field
from jungletable.games import start_game
from jungletable.records.reader import read_record
from jungletable.records.record import Record

HUMAN = "human"


def play(
    game: Annotated[str, Argument(help=words("cli.help.game"))],
    seats: Annotated[list[str] | None, Argument(help=words("cli.help.seats"))] = None,
    option: GameOptions = None,
    resume: Annotated[Path | None, Option(readable=False, help=words("cli.help.resume"))] = None,
    seed: Annotated[int | None, Option(help=words("cli.help.seed"))] = None,
) -> None:
    rng = SystemRandom() if seed is None else Random(seed)
    kinds = [Field(kind.lower(), "seats").choice((HUMAN, *LEVELS)) for kind in seats or []]
    start = start_game(game.lower(), len(kinds) or None, parse_options(option))
    if resume is None:
        options = start._game.options(start._kernel)
        record = Record(start.game, start.players, options=options, date=date.today().isoformat())
    else:
        record = read_record(resume, rng=rng)
        if record.game != start.game or option:
            raise Refusal("cli.other_game", file=str(resume), game=record.game)
    kinds = kinds or _seats_of(record)
    Field(kinds, "seats").items(record.players, record.players)
    if seats or not record.names:
        record.names = [_name(kind, record, seat) for seat, kind in enumerate(kinds)]
    bots = [None if kind == HUMAN else new_bot(kind, rng.getrandbits(64)) for kind in kinds]
    warn_if_uncompiled()
    Sitting(record, bots, rng, resume).run()


def _name(kind: str, record: Record, seat: int) -> str:
    if kind != HUMAN:
        return f"{kind} bot"
    known = record.names[seat] if seat < len(record.names) else ""
    return "" if _level_of(known) else known


def _level_of(name: str) -> str | None:
    return next((level for level in LEVELS if name == f"{level} bot"), None)


def _seats_of(record: Record) -> list[str]:
    """The bots that a saved game names; or else one person against `normal`."""
    if len(record.names) == record.players:
        return [_level_of(name) or HUMAN for name in record.names]
    return [HUMAN] + ["normal"] * (record.players - 1)
