"""The patrols of a room, and the ways in which the player's cards hurt them and the boss."""

from collections.abc import Collection, Container

from snake_tui.descent import body
from snake_tui.descent.events import BeatPatrol
from snake_tui.descent.first import food
from snake_tui.descent.first.settings import score
from snake_tui.descent.parts import PLAYER, Deed, RoomPiece, boss_of, count
from snake_tui.engine.events import Fate
from snake_tui.engine.geometry import Cell
from snake_tui.engine.level import Level
from snake_tui.engine.pieces import Patrols
from snake_tui.engine.world import Layer, Marker, World

PATROL_POINTS = 20
VENOM_TICKS, VENOM_DAMAGE = 80, 2


class Guards(Patrols, RoomPiece):
    """Patrols that can be beaten."""

    @classmethod
    def is_in(cls, level: Level) -> bool:
        return True


class Venom(RoomPiece):
    """Drops on the floor, each with the tick on which it dries. They do not harm the player."""

    def __init__(self, level: Level) -> None:
        self.drops: dict[Cell, int] = {}

    def spill(self, world: World, places: Collection[Cell]) -> None:
        self.drops = self.drops | dict.fromkeys(places, world.tick + VENOM_TICKS)

    def sting(self, world: World) -> None:
        if not self.drops:
            return
        beat_patrols(world, self.drops)
        boss = boss_of(world)
        head = boss.snake.head if boss else None
        if boss and head in self.drops:
            body.hurt(world, boss, VENOM_DAMAGE, Fate.POISON)
        self.drops = {at: dry for at, dry in self.drops.items() if dry > world.tick and at != head}

    def markers(self, world: World) -> dict[Cell, Marker]:
        return dict.fromkeys(self.drops, Marker("venom", layer=Layer.UNDER_APPLES))


def strike(world: World, places: Collection[Cell], damage: int) -> bool:
    """Beat the patrols in these cells, and hurt a boss that is in any. Says whether it hit."""
    boss = boss_of(world)
    if boss and any(cell in boss.snake for cell in places):
        body.hurt(world, boss, damage, Fate.BODY)
        beat_patrols(world, places)
        return True
    return beat_patrols(world, places)


def beat_patrols(world: World, places: Container[Cell]) -> bool:
    """Beat the patrols in these cells, and say whether there were any.

    Each leaves a scrap to eat.
    """
    guards = Guards.of(world)
    beaten = [patrol for patrol in guards.patrols if patrol.at(world.tick) in places]
    guards.patrols = tuple(patrol for patrol in guards.patrols if patrol not in beaten)
    for patrol in beaten:
        food.drop_scraps(world, [cell := patrol.at(world.tick)])
        count(world, Deed.PATROLS)
        score(world, PATROL_POINTS)
        world.tell(BeatPatrol(PLAYER, cell))
    return bool(beaten)
