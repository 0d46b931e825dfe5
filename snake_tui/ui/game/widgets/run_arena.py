"""The board and the scoreboard of a run."""

from collections.abc import Iterable

from textual.widget import Widget

from snake_tui.engine import Cell
from snake_tui.runs.race import Race
from snake_tui.runs.run import Run
from snake_tui.ui.board.arena import Arena
from snake_tui.ui.board.event_effects import new_best_effects
from snake_tui.ui.board.guide import Guide
from snake_tui.ui.board.legend import kinds_in
from snake_tui.ui.board.world_scene import ShownGhost
from snake_tui.ui.game.help import guide_to
from snake_tui.ui.game.widgets.race_lines import looks
from snake_tui.ui.game.widgets.scoreboard import Scoreboard
from snake_tui.ui.kit.words import in_cells, shortened
from snake_tui.ui.look.kinds import Kind

NAME_COLUMNS = 6  # Of the name beside a ghost's head.


class RunArena(Arena[Scoreboard]):
    """An arena that is kept in step with a run."""

    make_scoreboard: type[Scoreboard] = Scoreboard

    def __init__(self, run: Run, controls: Widget | None = None) -> None:
        level = run.game.level
        super().__init__(self.make_scoreboard(), (level.width, level.height), controls)

    def show(self, run: Run, race: Race | None = None) -> None:
        """Draw everything afresh."""
        self.map_size = run.game.level.width, run.game.level.height
        self.needs_glyphs = Kind.ARROW in kinds_in(run.game.level)
        self.board.scenery = self.scenery_of(run)
        self.lay_out()
        self.board.show_world(run.game.world, visited=run.visited)
        self._follow_ghosts(run, race)
        self.scoreboard.forget_news()
        self.scoreboard.follow(run, race)

    def scenery_of(self, run: Run) -> str:
        return run.setup.stage_info().scenery

    def guide_to(self, run: Run, race: Race | None) -> Guide:
        """The Help for this run."""
        return guide_to(run, race, self.context.settings.keys, self.board)

    def advance(
        self, run: Run, tick_s: float, race: Race | None = None, path: Iterable[Cell] = ()
    ) -> None:
        """Draw the run's last step, in the real time that there is until the next."""
        scene = self.board.world_scene
        if run.game.world is not scene.world:
            self.show(run, race)
            return
        changed = scene.show_path(path)
        if race:
            changed |= self._follow_ghosts(run, race)
        self.board.advance(run.game.world, tick_s, changed)
        self.scoreboard.follow(run, race)
        if self.scoreboard.news.is_new_best:
            self.board.add_effects(new_best_effects(run.game.snake.head))

    def _follow_ghosts(self, run: Run, race: Race | None) -> set[Cell]:
        shown, moved, columns = [], list[Cell](), self.board.cell_size.columns
        has_text = self.board.cell_size.stack == 1
        for ghost, look in looks(race).items():
            other, own = ghost.run.game, run.game
            is_on_this_board = other.stage == own.stage and other.level.walls == own.level.walls
            if ghost.is_running and is_on_this_board:
                label = shortened(ghost.name, NAME_COLUMNS) if has_text else ""
                name = tuple(in_cells(label, columns))
                shown.append(ShownGhost(ghost.run.game.snake, look, name))
                moved += other.world.latest.changed
        return self.board.world_scene.show_ghosts(shown, moved)
