"""What helps a player along: tips, advice on the window's size, and the hint's path."""

from typing import TYPE_CHECKING

from snake_tui.controls.phases import Phase
from snake_tui.engine import Cell, Game, Status
from snake_tui.engine.geometry import disc
from snake_tui.levels.stage_words import StageWords
from snake_tui.storage.places import is_first_time
from snake_tui.translation import tr
from snake_tui.ui.board.animated import WorldBoard
from snake_tui.ui.board.world_scene import WorldScene
from snake_tui.ui.pages.live import LivePage

if TYPE_CHECKING:
    from snake_tui.autopilot.hints import Hint

NEAR, SHOWN_MS = 7, 4500


class Tip:
    """One line of help, at the moment that a stage's new thing first comes near."""

    def __init__(self, words: StageWords | None) -> None:
        self._words = words if words and words.tip else None
        self._until_ms: int | None = None

    def line(self, scene: WorldScene) -> str:
        """Ask after each tick."""
        if self._words is None:
            return ""
        if self._until_ms is None and self._is_near(scene, self._words.teaches):
            self._until_ms = scene.world.time_ms + SHOWN_MS
        return tr(self._words.tip) if scene.world.time_ms < (self._until_ms or 0) else ""

    @staticmethod
    def _is_near(scene: WorldScene, kind: str) -> bool:
        x, y = scene.focus
        reach = NEAR + 1 if kind == "dark" else NEAR
        return any(scene.tile((x + dx, y + dy)).kind == kind for dx, dy in disc(reach))


class HintPath:
    """The autopilot's path, while the player wants to see it."""

    def __init__(self) -> None:
        self._is_shown = False
        self._hint: Hint | None = None

    def toggle(self, board: WorldBoard, game: Game) -> None:
        self._is_shown, self._hint = not self._is_shown, None
        board.redraw(board.world_scene.show_path(self.path(game)))

    def path(self, game: Game) -> list[Cell]:
        if not self._is_shown or game.status is not Status.PLAYING:
            return []
        from snake_tui.autopilot.hints import Hint

        if self._hint is None or self._hint.level is not game.level:
            self._hint = Hint(game.level)
        return self._hint.path(game)


def advise_on_size(page: LivePage) -> None:
    """Say, once ever, that a larger window would give square cells."""

    def advise(is_first_time: bool) -> None:
        if is_first_time and size and page.phases.phase in (Phase.BRIEFING, Phase.WAITING):
            advice = tr(
                "Enlarge to {columns}×{rows} for square cells", columns=size[0], rows=size[1]
            )
            page.arena.board.announce(advice, *page.arena.board.banner.lines)

    if size := page.arena.size_for_squares:
        places = page.context.places
        page.load(lambda: is_first_time(places, "square-cells"), advise)
