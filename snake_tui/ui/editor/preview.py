"""A level at a glance: a still picture that shows its twists, and what it asks for in words."""

from collections.abc import Iterable
from dataclasses import replace

from textual.content import Content
from textual.geometry import clamp

from snake_tui.engine import Cell, Game, Level
from snake_tui.engine.geometry import rectangle
from snake_tui.engine.twists import TWISTS
from snake_tui.engine.twists.night import Night
from snake_tui.engine.twists.tide import Tide
from snake_tui.engine.twists.tuning import FIRST_TUNING
from snake_tui.levels.twist_names import twist_line, twist_titles
from snake_tui.translation import tr
from snake_tui.ui.board.world_scene import WorldScene
from snake_tui.ui.kit import missions
from snake_tui.ui.look.tiles import Tile

WET_ROWS = 3  # At most. A game begins at low tide, when there would be no water to see.


def preview_scene(level: Level) -> WorldScene:
    world = Game(level).world
    if tide := world.piece(Tide):
        rows = clamp(level.height // tide.tuning.tide_part, 1, WET_ROWS)
        world.tick = rows * tide.tuning.tide_ticks_a_row
        tide.update(world)
    return WorldScene(world)


def twist_tiles(level: Level) -> dict[Cell, Tile]:
    """What the twists lay on the board in one game, with the lights on."""
    twists = tuple(name for name in level.twists if name != Night.name)
    kinds = {kind for name in twists for kind in TWISTS[name].shows}
    if not kinds:
        return {}
    scene = preview_scene(replace(level, twists=twists, sight=None, apples=None))
    tiles = {cell: scene.tile(cell) for cell in rectangle(level.width, level.height)}
    return {cell: tile for cell, tile in tiles.items() if tile.kind in kinds}


def twist_rules(names: Iterable[str]) -> list[Content]:
    """Each twist's name and rule. A level is played by the twists' first tuning."""
    return [
        Content.assemble(
            (twist_titles([name]), "bold"), "  ", (twist_line(name, FIRST_TUNING), "dim")
        )
        for name in names
    ]


def goal_lines(level: Level) -> list[Content]:
    goals = [Content(goal) for goal in missions.goals(Game(level))]
    return goals or [Content.styled(tr("No goal: it is endless."), "dim")]
