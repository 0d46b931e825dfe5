"""A level at a glance: a still picture that shows its twists, and what it asks for in words."""

from collections.abc import Iterable
from dataclasses import replace

from textual.content import Content

from snake_tui.engine import Cell, Game, Level
from snake_tui.engine.geometry import rectangle
from snake_tui.engine.twists import TWISTS
from snake_tui.engine.twists.night import Night
from snake_tui.levels import twist_tuning
from snake_tui.levels.twist_names import twist_line, twist_titles
from snake_tui.ui.board.world_scene import WorldScene
from snake_tui.ui.kit import missions
from snake_tui.ui.look.tiles import Tile


def preview_scene(level: Level) -> WorldScene:
    return WorldScene(_new_game(level).world)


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
    """Each twist's name and rule, as a new run has them."""
    return [
        Content.assemble(
            (twist_titles([name]), "bold"), "  ", (twist_line(name, twist_tuning()), "dim")
        )
        for name in names
    ]


def goal_lines(level: Level) -> list[Content]:
    return missions.goal_lines(_new_game(level))


def _new_game(level: Level) -> Game:
    """A new run has the latest revision of the twists, and `Game` would take the first."""
    return Game(level, twist_tuning=twist_tuning())
