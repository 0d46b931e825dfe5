"""A board that draws the frames between one tick and the next."""

from collections.abc import Iterable, Sequence
from math import inf

from snake_tui.engine import Cell
from snake_tui.engine.world import World
from snake_tui.ui.board.effects import Effect, Overlay
from snake_tui.ui.board.event_effects import effects_of
from snake_tui.ui.board.scenes import MovingScene
from snake_tui.ui.board.widget import PREVIEW_SIZES, Board
from snake_tui.ui.board.world_scene import WorldScene
from snake_tui.ui.kit import ticker
from snake_tui.ui.kit.ticker import SHORTEST_FRAME_S, Ticker
from snake_tui.ui.look.tiles import CellSize

EFFECT_FRAME_S = 1 / 30
MOST_FRAMES = 32  # In one tick. No cell has more parts.


class WorldBoard(Board):
    """A board that shows a world in motion.

    A frame is drawn for the time that it finds, so a late one costs nothing but itself.
    """

    world_scene: WorldScene
    _moving: MovingScene
    make_scene: type[WorldScene] = WorldScene
    frame_s = SHORTEST_FRAME_S
    looks: Sequence[str] = ()  # Of the snakes in a match.
    own_seats: Sequence[int] = ()

    def __init__(self, cell_sizes: Sequence[CellSize] = PREVIEW_SIZES) -> None:
        super().__init__(None, cell_sizes, is_chequered=True)
        self.frames = Ticker(self)
        self._overlay: Overlay | None = None
        self._glide = (-inf, 1.0)  # When it began, and how long it takes.

    @property
    def has_effects(self) -> bool:
        return not self.context.settings.reduced_motion

    @property
    def glides(self) -> bool:
        # A map that scrolls does so by whole cells, against which a gliding head would shake.
        can_divide = self.skin.has_solid_snake and self.cell_size.stack == 1
        return self.has_effects and can_divide and self.shows_all

    def show_world(
        self, world: World, followed: int = 0, visited: Iterable[Cell] | None = ()
    ) -> None:
        """`visited` is where the head has been in the dark, or `None` for a preview."""
        self.world_scene = self.make_scene(world, followed, self.looks, self.own_seats, visited)
        self.show_moving(self.world_scene)

    def show_moving(self, scene: MovingScene) -> None:
        self.frames.stop()
        self._moving, self._overlay, self._glide = scene, Overlay(scene), (-inf, 1.0)
        self.show(self._overlay)

    def advance(self, world: World, tick_s: float, also: Iterable[Cell] = ()) -> None:
        """Begin to draw its latest tick, which has `tick_s` until the next.

        Too fast a one is drawn whole. `also` is whatever else is to be drawn again.
        """
        scene, columns = self.world_scene, self.cell_size.columns
        changed = scene.advance(world).union(also)
        shown = (
            effect for event in world.latest.events for effect in effects_of(event, scene, columns)
        )
        self.play_tick(changed, tick_s, shown)

    def play_tick(self, changed: Iterable[Cell], tick_s: float, effects: Iterable[Effect]) -> None:
        """The same for any scene that has just moved on, and in which these cells have changed."""
        now, count = ticker.now(), min(MOST_FRAMES, round(tick_s / self.frame_s))
        self._glide = (-inf, 1.0)
        if count > 1:
            self.add_effects(effects)
        if count > 1 and self.glides:
            # Ahead by a frame, so that the move shows at once and is whole before the next.
            self._glide = now - tick_s / count, tick_s
            self.frames.start(tick_s / count, self._draw_frame)
        self._draw(now, changed)

    def add_effects(self, effects: Iterable[Effect]) -> None:
        if self._overlay is None or not self.has_effects:
            return
        for effect in effects:
            self._overlay.add(effect, ticker.now())
            if not (self.frames.callback or effect.is_still):
                self.frames.start(max(self.frame_s, EFFECT_FRAME_S), self._draw_frame)

    def settle(self) -> None:
        """Skip to where everything ends."""
        self._draw(inf)

    def _draw_frame(self) -> None:
        self._draw(ticker.now())

    def _draw(self, now: float, changed: Iterable[Cell] = ()) -> None:
        if self._overlay is None:
            return
        scene, overlay, (start, tick_s) = self._moving, self._overlay, self._glide
        progress = min(1, (now - start) / tick_s)
        self.redraw({*changed, *scene.glide(progress), *overlay.update(now)})
        if progress == 1:
            self._glide = (-inf, 1.0)
            if not overlay.needs_frames:
                self.frames.stop()
