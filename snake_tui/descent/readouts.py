"""Small values through which the screens read a room, whatever its edition."""

from typing import NamedTuple, Protocol

from snake_tui.descent.card import ExitLabel

TAUGHT = "taught-2"  # The feat that ends the lessons.


class ActionState(NamedTuple):
    """The snake's action: its title, the ticks until it is ready, and those of a whole wait."""

    title: str
    wait_ticks: int
    recharge_ticks: int


class Chain(NamedTuple):
    """The chain that multiplies the score, and the points of the latest thing that scored.

    `time_left` is the share of its time that remains until a link slips.
    """

    links: int
    latest_points: int
    time_left: float


class ScorePart(NamedTuple):
    """What a card or a bonus adds to the points of all that scores, and to the multiplier."""

    points: int = 0
    multiplier: int = 0


class Worth(NamedTuple):
    """What a card has brought: points, and segments that it gave or saved.

    It has done something `acts` times. `deed` says what, where points and segments do not.
    """

    points: int = 0
    segments: int = 0
    acts: int = 0
    deed: str = ""


class Pose(NamedTuple):
    """How a boss looks now. `look` names its skin and its art. A faded one cannot be bitten."""

    look: str
    phase: int
    is_dazed: bool
    is_faded: bool


class Lesson(NamedTuple):
    """A line for a new player. One that `is_urgent` cuts the one before it short."""

    text: str
    is_urgent: bool


class AnyBonus(Protocol):
    """What holding several cards of a family gives."""

    name: str
    title: str

    @property
    def family(self) -> ExitLabel: ...

    def text(self) -> str: ...
