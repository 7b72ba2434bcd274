"""A record for a notebook: one position at a time, with buttons that step through the moves.

Notebooks often strip scripts, so the buttons are labels of radio buttons, and CSS does the rest.
"""

import secrets
from collections.abc import Sequence
from html import escape

from jungletable.core.move import CHANCE
from jungletable.core.state import State

_MAX_SLIDES = 200
_STYLE = """<style>
.jt-record>input,.jt-record>div{display:none}
.jt-record>input:checked+div{display:block}
.jt-record label{display:inline-block;margin:0 4px 6px 0;padding:2px 12px;border:1px solid #999;
border-radius:6px;cursor:pointer;user-select:none}
</style>"""


def slides(start: State, moves: Sequence[str]) -> str:
    """A long game is shown at evenly spaced moves. Draws and rolls go with the move before them."""
    state, stops = start.copy(), list[tuple[str, State]]()
    caption = "the start"
    for number, move in enumerate(moves, 1):
        if state.to_move != CHANCE:
            stops.append((caption, state.copy()))
            caption = f"after {number} of {len(moves)}: {move}"
        state.play(move)
    stops = [*stops[:: 1 + len(stops) // _MAX_SLIDES], (caption, state)]
    name, last = f"jt-{secrets.token_hex(6)}", len(stops) - 1
    parts = []
    for index, (words, shown) in enumerate(stops):
        targets = {"⏮": 0, "◀": max(0, index - 1), "▶": min(last, index + 1), "⏭": last}
        buttons = "".join(
            f'<label for="{name}-{to}">{sign}</label>' for sign, to in targets.items()
        )
        checked = " checked" if index == last else ""
        radio = f'<input type="radio" name="{name}" id="{name}-{index}"{checked}>'
        parts.append(f"{radio}<div>{buttons} {escape(words)}<br>{shown._repr_svg_()}</div>")
    return f'{_STYLE}<div class="jt-record">{"".join(parts)}</div>'
