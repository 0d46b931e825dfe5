"""The board and the scoreboard of a Descent."""

from collections.abc import Iterable

from snake_tui.descent import body
from snake_tui.descent.cells import HEIGHT
from snake_tui.descent.parts import PLAYER
from snake_tui.descent.room import Room
from snake_tui.engine import Cell
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.geometry import moved
from snake_tui.runs.race import Race
from snake_tui.runs.run import Run
from snake_tui.ui.board.guide import Guide
from snake_tui.ui.descent import looks
from snake_tui.ui.descent.help import guide_to
from snake_tui.ui.descent.widgets.effects import RoomEffects
from snake_tui.ui.descent.widgets.exit_signs import exit_signs
from snake_tui.ui.descent.widgets.scene import RoomBoard
from snake_tui.ui.descent.widgets.scoreboard import RoomScoreboard, room_of
from snake_tui.ui.game.widgets.run_arena import RunArena
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.tiles import FULL_GLOW, Tile


class RoomArena(RunArena):
    make_board = RoomBoard
    make_scoreboard = RoomScoreboard
    wanted_panel = 58, HEIGHT  # With room for what the cards say.
    _shown: Room | None = None

    def show(self, run: Run, race: Race | None = None) -> None:
        self._shown, self._effects = None, RoomEffects(room_of(run))
        self.board.looks = looks.snake_looks(room_of(run))
        super().show(run, race)
        self._shown = room_of(run)
        self._mark()

    def scenery_of(self, run: Run) -> str:
        return room_of(run).scenery

    def guide_to(self, run: Run, race: Race | None) -> Guide:
        return guide_to(room_of(run), self.context.settings.keys, self.board.cell_size)

    def advance(
        self, run: Run, tick_s: float, race: Race | None = None, path: Iterable[Cell] = ()
    ) -> None:
        super().advance(run, tick_s, race, path)
        self._mark()
        if tick_s > self.board.frame_s:
            scene, columns = self.board.world_scene, self.board.cell_size.columns
            self.board.add_effects(self._effects.of(room_of(run), scene, columns))

    def lay_out(self) -> None:
        size = self.board.cell_size
        super().lay_out()
        if size != self.board.cell_size:
            self._mark()

    def _mark(self) -> None:
        if (room := self._shown) is None:
            return
        scene = self.board.world_scene
        changed = scene.show_captions(_way_out(room))
        columns = self.board.cell_size.columns  # In narrow cells, an exit is letters too.
        signs = exit_signs(room, columns) if room.goal.is_met and columns > 1 else {}
        if signs != scene.labels:
            changed.update(signs, scene.labels)
            scene.labels = signs
        for contestant in room.world.alive:
            changed |= scene.figures[contestant.seat].tinted(_tint(room, contestant))
        self.board.redraw(changed)


def _way_out(room: Room) -> dict[Cell, Tile]:
    """An arrow that shows the roomiest way after a crash."""
    world, own = room.world, room.world.contestants[PLAYER]
    if not own.is_held or world.is_over:
        return {}
    way = body.roomiest_way(world, own)[0]
    return {moved(own.snake.head, way): Tile(Kind.PATH, way, tint=Kind.EXIT, glow=FULL_GLOW)}


def _tint(room: Room, contestant: Contestant) -> Kind | None:
    """A head shines while it is safe. A shield has no tint, which would pass for a family's."""
    is_safe = body.is_safe(room.world, contestant)
    return Kind.KEY if is_safe and room.tick > room.settings.safe_ticks_at_the_door else None
