"""The pieces that every room has, and what is counted in one."""

from collections import Counter
from enum import Enum, auto
from typing import Self

from snake_tui.engine.contestant import Contestant
from snake_tui.engine.level import Level
from snake_tui.engine.world import Piece, World

PLAYER, BOSS = 0, 1  # Their seats.


class RoomPiece(Piece):
    """A piece of which a room has exactly one."""

    @classmethod
    def of(cls, world: World) -> Self:
        found = world.piece(cls)
        assert found is not None
        return found


class Deed(Enum):
    """What goals and feats count."""

    APPLES = auto()
    GOLDEN = auto()
    POISON = auto()
    REVERSALS = auto()
    NUMBERS = auto()
    KEYS = auto()
    GATES = auto()
    PATROLS = auto()
    BOSSES = auto()
    CRASHES = auto()
    CLEAN_ROOMS = auto()
    PESTS = auto()
    GNAWS = auto()
    ACTIONS = auto()
    FULL_CHAINS = auto()
    BITES = auto()
    SMASHES = auto()
    NUMBED_GNAWS = auto()


class Deeds(RoomPiece):
    def __init__(self, level: Level) -> None:
        self.counts = Counter[Deed]()


def count(world: World, deed: Deed) -> None:
    """Add one to the room's count of a deed."""
    deeds = Deeds.of(world)
    deeds.counts = deeds.counts + Counter([deed])


def boss_of(world: World) -> Contestant | None:
    return world.alive[-1] if world.alive and world.alive[-1].seat == BOSS else None
