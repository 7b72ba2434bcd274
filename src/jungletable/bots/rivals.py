"""The ladder of rivals. Each beats the one below it in about two games of three.

`benchmarks/ladder.py` measures that, and that each rival has the taste that the page says it has.
"""

from jungletable.bots.dial import Dial

_BY_GAME = {
    "cacao": {
        "sloth": Dial(0, 3.6, {"water": -1.1}),
        "capybara": Dial(0, 4, {"cacao": -1.2, "gold": 0.2}),
        "armadillo": Dial(0, 1.5, {"water": -0.8}),
        "tapir": Dial(0, 1.5),
        "frog": Dial(0.045, 1.5, {"water": 1.5}),
        "toucan": Dial(0.17, 1.5, {"gold": 0.3}),
        "iguana": Dial(0.34, 1.5, {"temples": 1.2}),
        "monkey": Dial(0.315, 1.5),
        "macaw": Dial(0.405, 1, {"gift": 0.6}),
        "otter": Dial(0.475, 1, {"water": 1.5}),
        "caiman": Dial(0.58, 0.8, {"temples": 0.7}),
        "ocelot": Dial(0.64, 1),
        "eagle": Dial(0.95, 0.6),
        "puma": Dial(iterations=250),
        "jaguar": Dial(iterations=7000),
    },
    "papua": {
        "cuscus": Dial(0, 0.12),
        "cassowary": Dial(0.12, 0.02, {"hits": 0.02}),
        "kangaroo": Dial(0.3, 0.03, {"company": 0.02}),
        "hornbill": Dial(1, 0.025),
        "paradise": Dial(iterations=2000),
    },
}
RIVALS = {game: tuple(dials) for game, dials in _BY_GAME.items()}
NAMED_RUNGS = {
    "cacao": {"easy": "tapir", "normal": "monkey", "hard": "ocelot", "expert": "jaguar"},
    "papua": {"easy": "cassowary", "normal": "kangaroo", "hard": "hornbill", "expert": "paradise"},
}


def rung_of(game: str, level: str | None) -> int | None:
    """From 0, or None for a bot that is not on the ladder.

    A rival from the other game stands as far up this ladder as it does on its own.
    """
    name = NAMED_RUNGS[game].get(level or "", level)
    for names in RIVALS.values():
        if name in names:
            return round(names.index(name) * (len(RIVALS[game]) - 1) / (len(names) - 1))
    return None


def dial_of(game: str, level: str) -> Dial:
    rung = rung_of(game, level)
    assert rung is not None
    return _BY_GAME[game][RIVALS[game][rung]]
