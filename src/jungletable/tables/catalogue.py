"""What a page needs to know before it can set up a table."""

from jungletable.bots.levels import LADDER
from jungletable.bots.rivals import NAMED_RUNGS, RIVALS
from jungletable.games import GAMES
from jungletable.support.files import MAX_BYTES
from jungletable.tables.schemas import Catalogue, HostRules


def catalogue_of(host: HostRules) -> Catalogue:
    return {
        "games": {
            name: {
                "players": list(game.player_counts),
                "usual_players": game.usual_players,
                "defaults": game.defaults,
                "rivals": list(RIVALS[name]),
                "named_rungs": NAMED_RUNGS[name],
                "page_facts": game.page.facts(),
            }
            for name, game in GAMES.items()
        },
        "levels": list(LADDER),
        "record_bytes": MAX_BYTES,
        **host,
    }
