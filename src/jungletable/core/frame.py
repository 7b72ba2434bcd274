"""What a screen needs to draw one moment of a game."""

from typing import Annotated, Any

from jungletable.core.game import AnyGame
from jungletable.core.internals import game_of, kernel_of
from jungletable.core.view import View
from jungletable.support.fields import Json
from jungletable.support.json_schema import Description, Extensible


class Frame(Extensible):
    position: Annotated[dict[str, Any], Description("The caller's view")]
    details: dict[str, Any]
    scores: list[int]
    to_move: int | None


def frame_of(view: View) -> Frame:
    details = game_of(view).details(kernel_of(view))
    return Frame(
        position=view.position(), details=details, scores=view.scores, to_move=view.to_move
    )


def board_of(game: AnyGame, frame: Frame) -> Json:
    """Just enough of a frame to picture its board."""
    whole = frame["position"] | frame["details"]
    return {key: whole[key] for key in game.page.board_keys if key in whole}
