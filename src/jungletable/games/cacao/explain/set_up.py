"""What has to be done with the cardboard before a game: the tiles that leave and join the box's."""

from collections import Counter
from collections.abc import Sequence

from jungletable.games.cacao.modules.box import read_box
from jungletable.games.cacao.modules.gems import gems_in_box
from jungletable.games.cacao.rules import tiles
from jungletable.support.fields import Field, Json


def set_up(given: Field) -> Json:
    players = given["players"].integer(2, 4)
    box = read_box(players, given.get("modules", ""), given.get("deck", ""))
    whole_jungle = max(tiles.JUNGLE_BOX.values(), key=sum)
    whole_deck = max(tiles.WORKER_BOX.values(), key=sum)
    return {
        "jungle": _changes(tiles.JUNGLE_NAMES, whole_jungle, box.jungle),
        "workers": _changes(tiles.SHAPE_NAMES, whole_deck, box.workers),
        "start": {f"{x},{y}": tiles.JUNGLE_NAMES[tile] for (x, y), tile in box.start_tiles.items()},
        "modules": box.modules,
        "gems": gems_in_box(players),
    }


def _changes(names: Sequence[str], whole: Sequence[int], used: Sequence[int]) -> Json:
    before, after = (Counter(dict(zip(names, one, strict=False))) for one in (whole, used))
    return {"removed": dict(before - after), "added": dict(after - before), "count": after.total()}
