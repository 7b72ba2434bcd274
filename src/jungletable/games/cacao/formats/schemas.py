"""The shapes of Cacao's JSON, from which the page's types are made. A test holds it to them."""

from typing import NotRequired, Required

from typing_extensions import TypedDict


class WorkerTile(TypedDict):
    seat: int
    edges: str
    overbuilt: NotRequired[bool]


class Village(TypedDict):
    gold: int
    cacao: int
    sun: int
    water: int
    # The first two if its tiles are known, or else the other two.
    hand: NotRequired[list[str]]
    deck: NotRequired[list[str]]
    hand_size: NotRequired[int]
    unseen: NotRequired[list[str]]
    # Each only with its module.
    bars: NotRequired[int]
    maps: NotRequired[int]
    huts: NotRequired[list[str]]
    gems: NotRequired[str]
    masks: NotRequired[list[int]]


class _MidTurn(TypedDict, total=False):
    phase: str
    placed: str
    filled: list[str]
    owner: int
    pending: list[str]
    loading: str
    harvested: int


class _ModulePieces(TypedDict, total=False):
    map: list[str]
    huts: list[str]
    cart: str
    masks: list[int]
    emperor: str


class CacaoPosition(_MidTurn, _ModulePieces):
    game: str
    players: int
    options: dict[str, str | bool]
    turn: int
    jungle: dict[str, str]
    workers: dict[str, WorkerTile]
    display: list[str]
    pile: list[str]
    seats: list[Village]


class Temple(TypedDict):
    workers: list[int]
    gold: list[int]


class CacaoDetails(TypedDict):
    parts: list[dict[str, int]]  # gold, temples, sun, water; with modules huts, masks and gems
    hut_bonuses: NotRequired[list[dict[str, int]]]
    temples: dict[str, Temple]
    water_values: list[int]


class PadResult(TypedDict):
    """The pad's sums, and the limits of its entries."""

    scores: list[int]
    winners: list[int]
    places: list[int]
    prizes: list[list[int]]
    details: CacaoDetails
    most_temples: int
    most_at_temple: int
    most_gems: NotRequired[int]
    hut_counts: NotRequired[dict[str, int]]


class CacaoEvent(TypedDict, total=False):
    """Which of these an event has depends on its type."""

    type: Required[str]
    seat: int
    square: str
    side: str
    tile: str
    edges: str
    shape: str | None
    workers: int
    amount: int
    lost: int
    cacao: int
    bars: int
    water: int
    gems: str
    colour: str
    hut: str | None
    cost: int
    bonus: int
    empty: bool
    free: bool
    usual: bool  # marks the answer that the preview of the tile assumed
    winners: list[int]
