"""A room as it is drawn, with its boss's face and body."""

from itertools import islice

from snake_tui.descent.bosses import mind_of
from snake_tui.descent.parts import PLAYER, boss_of
from snake_tui.descent.readouts import Pose
from snake_tui.engine import Cell
from snake_tui.engine.world import World
from snake_tui.ui.board.animated import WorldBoard
from snake_tui.ui.board.world_scene import WorldScene
from snake_tui.ui.look.boss_art import Picture, art_of
from snake_tui.ui.look.kinds import GEMS, Kind
from snake_tui.ui.look.snakes import in_phase
from snake_tui.ui.look.tiles import Mood, Tile

PORTRAIT_MIDDLE = 12, 13  # Clear of the player's door.
FADED_MARK = "~"  # For where there are no colours to fade.
SHOWN_SEGMENTS = 2  # Of the player's snake, that no face covers.
# Fire, warnings, food and foes show through a face.
_UNDER_A_FACE = {Kind.FLOOR, Kind.WALL, Kind.ROUTE, Kind.BODY, *GEMS}
_NECK = Tile(Kind.CRASH, mood=Mood.FADING)


class RoomScene(WorldScene):
    """Before the first move a boss's portrait covers the room. Then its face follows its head."""

    _pose: Pose | None = None
    _picture: Picture = {}

    def advance(self, world: World) -> set[Cell]:
        pose, picture = self._pose, self._picture
        changed = super().advance(world)
        changed.update(picture, self._picture)
        if self._pose != pose and (boss := boss_of(world)):
            changed.update(boss.snake)
        return changed

    def tile(self, cell: Cell) -> Tile:
        tile, pose = super().tile(cell), self._pose
        if pose is None:
            return tile
        is_boss = tile.snake == pose.look
        if is_boss and tile.kind is Kind.BODY:
            tile = tile._replace(snake=in_phase(pose.look, pose.phase), mood=Mood.SWOLLEN, shade=0)
            if pose.is_faded:
                tile = tile._replace(is_muted=True, text=FADED_MARK)
        if is_neck := tile.kind is Kind.STONE:
            tile = _NECK
        pixels = self._picture.get(cell)
        if pixels is None or cell in islice(self.world.contestants[PLAYER].snake, SHOWN_SEGMENTS):
            return tile
        is_covered = all(pixels) if is_neck else is_boss or tile.kind in _UNDER_A_FACE
        return tile._replace(pixels=pixels) if is_covered or self.world.tick == 0 else tile

    def _look(self) -> None:
        """Also move the face to where the boss is."""
        super()._look()
        world = self.world
        mind, boss = mind_of(world), boss_of(world)
        self._pose, self._picture = mind.pose(world) if mind and boss else None, {}
        if not (boss and self._pose):
            return
        middle = boss.snake.head if world.tick else PORTRAIT_MIDDLE
        picture = _face(self._pose) if world.tick else art_of(self._pose.look).portrait
        placed = (((middle[0] + dx, middle[1] + dy), four) for (dx, dy), four in picture.items())
        self._picture = {cell: four for cell, four in placed if world.terrain.contains(cell)}


class RoomBoard(WorldBoard):
    make_scene = RoomScene


def _face(pose: Pose) -> Picture:
    art = art_of(pose.look)
    return art.dazed if pose.is_dazed else art.faces[pose.phase - 1]
