"""`jungletable play`."""

from datetime import date
from pathlib import Path
from random import Random, SystemRandom
from typing import Annotated

from typer import Argument, Option

from jungletable.bots.levels import LEVELS, new_bot
from jungletable.cli.options import Encoding, GameOptions, typed_game
from jungletable.cli.output.terminal import warn_if_uncompiled, words
from jungletable.cli.record_files import read_record
from jungletable.cli.terminal_game import TerminalGame
from jungletable.records.headers import typed_value
from jungletable.records.record import Record
from jungletable.support.errors import Refusal
from jungletable.support.fields import Field
from jungletable.support.files import read_bytes

HUMAN = "human"


def play(
    game: Annotated[str | None, Argument(help=words("cli.help.game"))] = None,
    seats: Annotated[list[str] | None, Argument(help=words("cli.help.seats"))] = None,
    option: GameOptions = None,
    resume: Annotated[Path | None, Option(readable=False, help=words("cli.help.resume"))] = None,
    seed: Annotated[int | None, Option(help=words("cli.help.seed"))] = None,
    encoding: Encoding = None,
) -> None:
    rng = SystemRandom() if seed is None else Random(seed)
    kinds = [Field(kind.lower(), "seats").choice((HUMAN, *LEVELS)) for kind in seats or []]
    if resume is None:
        start = typed_game(game or "", len(kinds) or None, option)
        today = date.today().isoformat()
        record = Record(start.game, start.players, options=start.options, date=today)
    else:
        record = read_record(resume, encoding, rng)
        if option or typed_value(game or record.game) != record.game:
            raise Refusal("cli.other_game", file=str(resume), game=record.game)
    own_file = resume if resume and read_bytes(resume) == record.text().encode() else None
    record.seats = kinds or _seats_of(record)
    Field(record.seats, "seats").items(record.players, record.players)
    bots = [None if kind == HUMAN else new_bot(kind, rng.getrandbits(64)) for kind in record.seats]
    warn_if_uncompiled()
    TerminalGame(record, bots, rng, own_file).run()


def _seats_of(record: Record) -> list[str]:
    """The seats that the record names, or else one person against `normal`."""
    if len(record.seats) == record.players:
        return [kind if kind in LEVELS else HUMAN for kind in record.seats]
    return [HUMAN] + ["normal"] * (record.players - 1)
