"""The advice of Papua's lessons, in terms of the facts that hints give about a move."""

from collections.abc import Callable

from jungletable.games import GAMES
from jungletable.games.papua.explain.groups import groups, is_round, owners
from jungletable.games.papua.rules import codes
from jungletable.games.papua.rules.kernel import PapuaKernel
from jungletable.support.fields import Json

Sides = tuple[list[int], list[int]]
Facts = dict[str, Json]
Test = Callable[[Facts], bool]


def _facts(kernel: PapuaKernel) -> dict[int, Facts]:
    """Returns each move's facts by name, leaving out moves that lose an islander of one's own.

    Where a move ends the game, there is nothing to advise.
    """
    found = {
        move: {
            fact["code"].rpartition(".")[2]: fact
            for fact in GAMES["papua"].coach.move_facts(kernel, [move])
        }
        for move in kernel.moves()
    }
    if any(facts.keys() & {"wins", "carries_home"} for facts in found.values()):
        return {}
    return {m: facts for m, facts in found.items() if not facts.keys() & {"hit_own", "caught_own"}}


def _split(kernel: PapuaKernel, follows: Test, goes_against: Test | None = None) -> Sides:
    """By default every move that does not follow the advice goes against it."""
    found = _facts(kernel)
    advised = [move for move, facts in found.items() if follows(facts)]
    others = [move for move in found if move not in advised]
    return advised, [move for move in others if not goes_against or goes_against(found[move])]


def _has(*names: str) -> Test:
    return lambda facts: any(name in facts for name in names)


def riding(kernel: PapuaKernel) -> Sides:
    """Join a group from the pot or the squares. Against: move an islander that stays alone."""
    return _split(kernel, _has("joins"), _has("walks", "leaves", "waits"))


def company(kernel: PapuaKernel) -> Sides:
    """Keep your islanders in company. Against: a move out of a group that leaves one alone.

    Losing a companion to the cannibals has a lesson of its own.
    """
    found, is_alone = _facts(kernel), _has("waits", "strands_own")
    alone = [m for m, facts in found.items() if is_alone(facts) and "caught_rival" not in facts]
    advised = [move for move, facts in found.items() if not is_alone(facts)]
    return advised, [move for move in alone if is_round(kernel, codes.span(move)[0])]


def cannibals(kernel: PapuaKernel) -> Sides:
    """Against the advice: carry a rival onto a cannibal space, and be left alone for it."""
    return _split(kernel, lambda facts: not ("caught_rival" in facts and "waits" in facts))


def gods(kernel: PapuaKernel) -> Sides:
    """Land a block on a god space. Against: move an islander from the pot or the squares."""
    return _split(kernel, _has("passes_god"), _has("walks", "leaves", "joins"))


def finish(kernel: PapuaKernel) -> Sides:
    """Bring your first islander onto the closing squares. Against: any other move."""
    letters = kernel.track.letters
    if kernel.scores()[kernel.turn] > len(letters.rstrip("s")):
        return [], []
    return _split(kernel, _has("nears"))


def hitting(kernel: PapuaKernel) -> Sides:
    """Hit a rival in the far half of the track. Against: any other move."""
    half = kernel.track.canoe / 2
    return _split(kernel, lambda facts: facts.get("hit_rival", {"space": 0})["space"] > half)


def splitting(kernel: PapuaKernel) -> Sides:
    """Move a part that leaves only rivals behind, or saves an islander. Against: move them all."""
    safe, seats = _facts(kernel), owners(kernel)
    moves = {codes.span(move): move for move in kernel.moves()}
    for group in reversed(groups(kernel)):
        if (whole := moves.pop((group[0], group[-1]), None)) is None:
            continue
        own = [space for space in group if seats[space] == kernel.turn]
        parts = [
            move
            for (first, last), move in moves.items()
            if first in group and first < last and move in safe and "waits" not in safe[move]
            if whole not in safe or first <= own[0] <= own[-1] <= last
        ]
        if parts:
            return parts, [whole]
    return [], []


def entering(kernel: PapuaKernel) -> Sides:
    """Move on in a group. Against: bring a new islander out of the pot."""
    return _split(kernel, _has("travels"), _has("leaves"))


RULES = {
    rule.__name__: rule
    for rule in (riding, company, cannibals, gods, finish, hitting, splitting, entering)
}
