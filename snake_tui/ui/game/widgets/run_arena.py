"""The board and the scoreboard of a run."""

from collections.abc import Iterable

from textual.widget import Widget

from snake_tui.engine import Cell
from snake_tui.play.run import Run
from snake_tui.ui.game.widgets.scoreboard import Scoreboard
from snake_tui.ui.kit.board.arena import Arena
from snake_tui.ui.kit.board.event_effects import new_best_effects


class RunArena(Arena[Scoreboard]):
    """An arena that is kept in step with a run."""

    def __init__(self, run: Run, controls: Widget | None = None) -> None:
        level = run.game.level
        super().__init__(Scoreboard(), (level.width, level.height), controls)

    def show(self, run: Run, ghost: Run | None = None) -> None:
        """Draw everything afresh."""
        self.map_size = run.game.level.width, run.game.level.height
        self.board.scenery = run.setup.pack
        self.lay_out()
        self.board.show_world(run.game.world)
        self._follow_ghost(run, ghost)
        self.scoreboard.forget_news()
        self.scoreboard.follow(run, ghost)

    def advance(
        self, run: Run, tick_s: float, ghost: Run | None = None, path: Iterable[Cell] = ()
    ) -> None:
        """Draw the run's last step, in the real time that there is until the next."""
        scene = self.board.world_scene
        if run.game.world is not scene.world:
            self.show(run, ghost)
            return
        changed = scene.show_path(path) | self._follow_ghost(run, ghost)
        self.board.advance(run.game.world, tick_s, changed)
        self.scoreboard.follow(run, ghost)
        if self.scoreboard.news.is_new_best:
            self.board.add_effects(new_best_effects(run.game.snake.head))

    def _follow_ghost(self, run: Run, ghost: Run | None) -> set[Cell]:
        scene = self.board.world_scene
        if ghost is None:
            return scene.show_ghost(None)
        is_in_step = ghost.ticks == run.ticks or ghost.game.tick == run.game.tick
        is_here = ghost.game.stage == run.game.stage and is_in_step
        return scene.show_ghost(ghost.game.snake if is_here else None, ghost.last_step.changed)
