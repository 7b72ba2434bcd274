"""The advice of Cacao's lessons, for the base game."""

from jungletable.games.cacao.explain.usual_answers import finish_work
from jungletable.games.cacao.rules import codes, tiles
from jungletable.games.cacao.rules.kernel import CacaoKernel

Sides = tuple[list[int], list[int]]

_STRONG_SHAPES = [tiles.SHAPE_NAMES.index(name) for name in ("3001", "3100")]
_EARLY = 5  # a player's deck holds at least this many tiles in their first few turns


def _results(kernel: CacaoKernel, phase: int) -> dict[int, CacaoKernel]:
    """Returns the position after each move and its work, if the turn is in this phase."""
    results = {move: kernel.clone() for move in kernel.moves()} if kernel.phase == phase else {}
    for move, after in results.items():
        after.play(move)
        if phase != codes.WORKING:
            finish_work(after)
    return results


def _wealth(kernel: CacaoKernel, seat: int) -> float:
    """A rough count that a player can make: the score, and 1.5 for each cacao."""
    return kernel.scores()[seat] + 1.5 * kernel.cacao[seat]


def _top(values: dict[int, float]) -> list[int]:
    best = max(values.values(), default=0)
    return [move for move, value in values.items() if value == best]


def saving_tiles(kernel: CacaoKernel) -> Sides:
    """In the first turns, keep a strong tile unless it takes water. Against: play it."""
    seat = kernel.actor
    if kernel.deck_size[seat] < _EARLY:
        return [], []
    results = _results(kernel, codes.PLACING)
    strong = [m for m in results if tiles.SHAPE_OF_WAY[codes.unpack(m)[1]] in _STRONG_SHAPES]
    if any(results[move].water[seat] > kernel.water[seat] for move in strong):
        return [], []
    return [move for move in results if move not in strong], strong


def fills(kernel: CacaoKernel) -> Sides:
    """Fill for your gain less the rivals'. Against: a fill that gives them 2 or more above that."""
    results, seat = _results(kernel, codes.FILLING), kernel.actor
    rivals = [other for other in range(kernel.players) if other != seat]
    given = {move: sum(_wealth(results[move], rival) for rival in rivals) for move in results}
    advised = _top({move: _wealth(results[move], seat) - given[move] for move in results})
    return advised, [move for move in given if all(given[move] >= given[m] + 2 for m in advised)]


def water(kernel: CacaoKernel) -> Sides:
    """Take two or more water steps. Against: take gold and no water."""
    results, seat = _results(kernel, codes.PLACING), kernel.actor
    steps = {move: after.water[seat] - kernel.water[seat] for move, after in results.items()}
    gold = [move for move, after in results.items() if after.gold[seat] > kernel.gold[seat]]
    return [move for move in steps if steps[move] >= 2], [m for m in gold if not steps[m]]


def temples(kernel: CacaoKernel) -> Sides:
    """Once your deck is empty, pass a rival at a temple. Against: add to a lead that you hold."""
    seat, squares = kernel.actor, kernel.board.temple_squares()
    if kernel.phase != codes.PLACING or kernel.deck_size[seat]:
        return [], []
    passing, adding = set(), set()
    for move in kernel.moves():
        for square in (one for one in squares if one - codes.unpack(move)[2] in codes.STEP):
            after = kernel.clone()
            after.play(move)
            old, new = kernel.board.facing(square), after.board.facing(square)
            rival = max(old[:seat] + old[seat + 1 :])
            if new[seat] > old[seat] > rival:
                adding.add(move)
            elif new[seat] > rival >= max(1, old[seat]):
                passing.add(move)
    return sorted(passing), sorted(adding - passing)


def selling(kernel: CacaoKernel) -> Sides:
    """At a market that pays 2, sell all you can. Against: keep it all for a better price."""
    results, seat = _results(kernel, codes.WORKING), kernel.actor
    if not results:
        return [], []
    sold = max(results, key=lambda move: results[move].gold[seat])
    kept = max(results, key=lambda move: results[move].cacao[seat])
    gold = results[sold].gold[seat] - results[kept].gold[seat]
    is_cheap = 0 < gold <= 2 * (results[kept].cacao[seat] - results[sold].cacao[seat])
    return ([sold], [kept]) if is_cheap else ([], [])


def overbuilding(kernel: CacaoKernel) -> Sides:
    """Overbuild when you can. Against: place the tile, and keep the sun for its point."""
    verbs = {move: codes.unpack(move)[0] for move in kernel.moves()}
    covers = [move for move in verbs if verbs[move] == codes.OVERBUILD]
    return covers, [move for move in verbs if verbs[move] == codes.PLACE]


def suns(kernel: CacaoKernel) -> Sides:
    """Take suns one at a time, beside other gains. Against: take two or more in one turn."""
    results, seat = _results(kernel, codes.PLACING), kernel.actor
    many = [move for move in results if results[move].sun[seat] >= kernel.sun[seat] + 2]
    return [move for move in results if move not in many], many


def blocking(kernel: CacaoKernel) -> Sides:
    """With your water track full, play elsewhere. Against: block a rival's water."""
    seat, nearly_full = kernel.actor, tiles.LAST_WATER_STEP - 1
    rival = (seat + 1) % kernel.players
    if kernel.phase != codes.PLACING or not kernel.water[rival] < nearly_full < kernel.water[seat]:
        return [], []
    blocks = [
        move
        for move in kernel.moves()
        if (parts := codes.unpack(move))[0] == codes.PLACE
        and any(kernel.board.tile_at(parts[2] + step) == tiles.WATER for step in codes.STEP)
    ]
    return [move for move in kernel.moves() if move not in blocks], blocks


RULES = {
    rule.__name__.replace("_", "-"): rule
    for rule in (saving_tiles, fills, water, temples, selling, overbuilding, suns, blocking)
}
