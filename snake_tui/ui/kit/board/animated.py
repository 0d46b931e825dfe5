"""A board that draws the frames between one tick and the next."""

from collections.abc import Iterable, Sequence
from math import inf

from snake_tui.engine import Cell, Game, Status, Step
from snake_tui.ui.kit import ticker
from snake_tui.ui.kit.board import answers
from snake_tui.ui.kit.board.effects import Effect, Overlay
from snake_tui.ui.kit.board.game_scene import GameScene
from snake_tui.ui.kit.board.scenes import MovingScene
from snake_tui.ui.kit.board.widget import PREVIEW_SIZES, Board
from snake_tui.ui.kit.look.tiles import CellSize
from snake_tui.ui.kit.ticker import SHORTEST_FRAME_S, Ticker

EFFECT_FRAME_S = 1 / 30
MOST_FRAMES = 32  # In one tick. No cell has more parts.


class AnimatedBoard(Board):
    """A frame is drawn for the time that it finds, so a late one costs nothing but itself."""

    frame_s = SHORTEST_FRAME_S

    def __init__(self, cell_sizes: Sequence[CellSize] = PREVIEW_SIZES) -> None:
        super().__init__(None, cell_sizes, is_chequered=True)
        self.frames = Ticker(self)
        self._moving: tuple[MovingScene, Overlay] | None = None
        self._glide = (-inf, 1.0)  # When it began, and how long it takes.

    @property
    def has_effects(self) -> bool:
        return not self.context.settings.reduced_motion

    @property
    def glides(self) -> bool:
        # A map that scrolls does so by whole cells, against which a gliding head would shake.
        can_divide = self.skin.has_solid_snake and self.cell_size.stack == 1
        return self.has_effects and can_divide and self.shows_all

    def show_moving(self, scene: MovingScene) -> None:
        self.frames.stop()
        self._moving, self._glide = (scene, Overlay(scene)), (-inf, 1.0)
        self.show(self._moving[1])

    def show_step(self, changed: set[Cell], effects: Iterable[Effect], tick_s: float) -> None:
        """Begin to draw a step that has `tick_s` until the next. Too fast a one is drawn whole."""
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
        if self._moving is None or not self.has_effects:
            return
        for effect in effects:
            self._moving[1].add(effect, ticker.now())
            if not self.frames.callback:
                self.frames.start(max(self.frame_s, EFFECT_FRAME_S), self._draw_frame)

    def settle(self) -> None:
        """Skip to where everything ends."""
        self._draw(inf)

    def _draw_frame(self) -> None:
        self._draw(ticker.now())

    def _draw(self, now: float, changed: Iterable[Cell] = ()) -> None:
        if self._moving is None:
            return
        (scene, overlay), (start, tick_s) = self._moving, self._glide
        progress = min(1, (now - start) / tick_s)
        self.redraw({*changed, *scene.glide(progress), *overlay.update(now)})
        if progress == 1:
            self._glide = (-inf, 1.0)
            if not overlay.is_playing:
                self.frames.stop()


class GameBoard(AnimatedBoard):
    game_scene: GameScene

    def show_game(self, game: Game) -> None:
        self.game_scene = GameScene(game)
        self._score, self._goals_met, self._keys = game.score, _goals_met(game), game.tasks.keys
        self.show_moving(self.game_scene)

    def advance(self, step: Step, tick_s: float, changed: Iterable[Cell] = ()) -> None:
        """`changed` is whatever else is to be drawn again."""
        cells = self.game_scene.advance(step).union(changed)
        self.show_step(cells, self._answers(step), tick_s)

    def _answers(self, step: Step) -> list[Effect]:
        scene, found = self.game_scene, []
        game, figure = scene.game, scene.figure
        if scene.crash:
            return answers.to_death(figure, scene.crash)
        if step.through_gate:
            found += answers.to_passage(game.gate_cells)
        if step.ate:
            found += answers.to_meal(figure, step.ate)
        if game.status is Status.WON:
            return found + answers.to_win(figure, (scene.width, scene.height))
        if new_keys := game.tasks.keys - self._keys:
            self._keys = game.tasks.keys
            found += answers.to_key(
                scene.focus, [at for at, key in game.level.doors if key in new_keys]
            )
        if found:
            points, met = game.score - self._score, _goals_met(game)
            if met > self._goals_met:
                found += answers.to_goal(
                    game.level.exit if game.level.exit and game.is_exit_open else scene.focus
                )
            found += answers.to_points(figure.snake.head, points, self.cell_size.columns)
            self._score, self._goals_met = game.score, met
        return found


def _goals_met(game: Game) -> int:
    return sum(goal.is_met for goal in game.goals)
