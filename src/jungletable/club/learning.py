"""A player's progress in lessons and puzzles, joined from all their devices."""

import re
from typing import NotRequired

from jungletable.games import GAMES
from jungletable.support.fields import Field
from jungletable.support.json_schema import Extensible

MAX_ITEMS = 5000  # of each kind, in each game
_MAX_READ = 10 * MAX_ITEMS
_ID = re.compile(r"[\w./-]{1,80}", re.ASCII)

Attempt = tuple[int, str, int, bool]  # its time in ms, the puzzle, its difficulty, whether solved


class Learning(Extensible):
    """Of one game, as the page keeps it."""

    progress: dict[str, str]
    helped: list[str]
    attempts: list[Attempt]
    dailies: list[int]  # the days, from 1970, whose puzzle was solved
    days: NotRequired[list[int]]  # and those with any move or puzzle


def read_learning(given: Field) -> dict[str, Learning]:
    """By game."""
    given.only(*GAMES)
    return {game: _read(given[game]) for game in GAMES if game in given}


def _read(given: Field) -> Learning:
    done = given["progress"].entries(_MAX_READ)
    attempts = [one.items(4, 4) for one in given["attempts"].items(0, _MAX_READ)]
    return {
        "progress": {_id(name): how.choice(("solved", "helped")) for name, how in done},
        "helped": [_id(name) for name in given["helped"].items(0, _MAX_READ)],
        "attempts": [
            (at.integer(0, 2**53), _id(name), difficulty.integer(-(10**5), 10**5), solved.boolean())
            for at, name, difficulty, solved in attempts
        ],
        "dailies": _days(given["dailies"]),
        "days": _days(given.get("days", [])),
    }


def _days(given: Field) -> list[int]:
    return [day.integer(0, 10**8) for day in given.items(0, _MAX_READ)]


def _id(given: Field) -> str:
    if not _ID.fullmatch(given.text()):
        raise given.refuse("club.bad_exercise")
    return given.text()


def joined(known: Learning | None, added: Learning) -> Learning:
    """Nothing is lost whichever device comes first, and an exercise's first result stands."""
    known = known or added
    done = known["progress"] | added["progress"] | known["progress"]
    attempts = {(one[0], one[1], one[2], one[3]) for one in known["attempts"] + added["attempts"]}
    return {
        "progress": dict(list(done.items())[:MAX_ITEMS]),
        "helped": list(dict.fromkeys(known["helped"] + added["helped"]))[:MAX_ITEMS],
        "attempts": _thinned(sorted(attempts)),
        "dailies": sorted({*known["dailies"], *added["dailies"]})[-MAX_ITEMS:],
        "days": sorted({*known.get("days", []), *added.get("days", [])})[-MAX_ITEMS:],
    }


def _thinned(attempts: list[Attempt]) -> list[Attempt]:
    """Old repeats go first, because the solver's level follows from the first tries alone."""
    firsts = {attempt[1]: attempt for attempt in reversed(attempts)}
    by_worth = sorted(attempts, key=lambda attempt: firsts[attempt[1]] == attempt)
    return sorted(by_worth[-MAX_ITEMS:])
