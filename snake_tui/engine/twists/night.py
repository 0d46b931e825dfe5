"""Darkness, through which the apples shine."""

from collections.abc import Iterable
from dataclasses import replace

from snake_tui.engine.geometry import Cell
from snake_tui.engine.level import Level
from snake_tui.engine.pieces import Doors
from snake_tui.engine.twists.tuning import TwistTuning
from snake_tui.engine.twists.twist import Twist, tr_noop
from snake_tui.engine.world import World


class Night(Twist):
    name, title = "night", tr_noop("Night")
    line = tr_noop("You see only what is near your head. Apples shine.")

    @classmethod
    def change_level(cls, level: Level, tuning: TwistTuning) -> Level:
        return replace(level, sight=level.sight or tuning.night_sight)

    def lights(self, world: World) -> Iterable[Cell]:
        doors = world.piece(Doors)
        return (*world.apples, *(doors.lying if doors else ()))
