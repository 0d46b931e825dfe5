"""One line of help, at the moment that a stage's new thing first comes near."""

from snake_tui.engine.geometry import disc
from snake_tui.levels.stage_words import StageWords
from snake_tui.translation import tr
from snake_tui.ui.board.world_scene import WorldScene

NEAR, SHOWN_MS = 7, 4500


class Tip:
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
        return any(
            scene.tile((x + dx, y + dy)).kind == kind for dx, dy in disc(NEAR + (kind == "dark"))
        )
