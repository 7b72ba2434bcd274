"""The shapes of hints, reviews, the analysis board and exercises, as the page is sent them."""

from typing import Annotated, Any, Literal, NotRequired

from typing_extensions import TypedDict

from jungletable.core.frame import Frame
from jungletable.core.history import Step
from jungletable.core.move import Event
from jungletable.support.fields import Json
from jungletable.support.json_schema import Description, Extensible, Shaped


class MoveFact(Extensible):
    """A message's key, with its arguments."""

    code: str
    seat: NotRequired[int]
    drawback: NotRequired[bool]


class GameEvent(Extensible):
    type: str
    seat: NotRequired[int]


class BasePosition(Extensible):
    """What the positions of all games have."""

    game: str
    players: int
    options: dict[str, str | bool]
    turn: int


Fact = Annotated[Json, Shaped(MoveFact)]
AnyEvent = Annotated[Event, Shaped(GameEvent)]
AnyPosition = Annotated[Json, Shaped(BasePosition)]


class TurnPlan(TypedDict):
    """One player's moves in a row."""

    move: str
    line: list[str]
    steps: Annotated[list[AnyEvent], Description("Each move's own event")]
    reasons: list[Fact]


class Advice(TurnPlan):
    chance: float
    lead: float | None


class Reply(TurnPlan):
    seat: int
    share: float


class Hint(TypedDict):
    moves: list[Advice]
    rough: Literal[False]  # documented, so it stays


class Figures(TypedDict):
    loss: float
    error: float
    points: float | None
    verdict: str | None


class Judgement(Figures):
    """A turn beside the best one. The three keys here come with a verdict."""

    kind: str | None
    misses: Fact | None
    gives: Fact | None


class CoachVerdict(Judgement):
    warn: bool


class ReviewedTurn(Judgement):
    played: list[str]
    best: list[str]
    cost: float
    accuracy: float
    advice: Annotated[list[Advice], Description("With a verdict: the better plan, then the own")]
    depth: int


class Decision(Figures):
    index: int
    seat: int
    played: str
    best: str
    chances: list[float]
    advice: list[Advice]
    turn: Annotated[ReviewedTurn | None, Description("Only a turn's first decision has it")]


class GraphPoint(TypedDict):
    index: int
    chances: list[float]


class Outline(TypedDict):
    """The parts of a review that need no search."""

    graph: list[GraphPoint]
    luck: list[float]
    count: int
    guessed: bool
    rough: Literal[False]  # documented, so it stays


class StudyFrame(Frame):
    """A game that is played at no table."""

    seat: int | None
    winners: list[int] | None
    legal_moves: list[str]
    previews: dict[str, list[AnyEvent]]
    steps: list[Step]


class LatestChance(TypedDict):
    index: int
    outcomes: dict[str, AnyEvent]


class Board(StudyFrame):
    game: str
    options: dict[str, str | bool]
    names: list[str]
    seats: list[str]
    title: str
    date: str
    result: str
    places: NotRequired[list[int]]
    record: str
    so_far: str
    guessed: Annotated[bool, Description("Whether tiles that the record keeps secret are made up")]
    at: int
    whole: Annotated[AnyPosition, Description("With every hand in it")]
    chances: list[LatestChance]


class Exercise(StudyFrame):
    id: str
    title: str
    module: NotRequired[str]
    text: str
    said: str
    verdict: Literal["solved", "missed"] | None
    answer: list[str]
    start: AnyPosition
    # Of a puzzle. After a miss: what the answer does better, and the drawback of the try.
    reasons: NotRequired[list[Fact]]
    misses: NotRequired[Fact | None]
    gives: NotRequired[Fact | None]
    tempting: NotRequired[Annotated[list[str], Description("A wrong turn that looks good")]]


class _Card(TypedDict):
    id: str
    number: int


class LessonCard(_Card):
    title: str
    module: NotRequired[str]


class TacticCard(_Card):
    """One position of a lesson in tactics, with that lesson's texts."""

    lesson: str
    title: str
    advice: str
    text: str


class WithdrawnPuzzle(_Card):
    difficulty: Annotated[int, Description("On the scale of the solver's level")]


class DailyPuzzle(TypedDict):
    id: str
    board: dict[str, Any]


class PuzzleCard(WithdrawnPuzzle):
    theme: str
    grade: int
    modules: NotRequired[bool]
