"""The panel that shows a chosen level or pack: its board, and then its facts."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from snake_tui.engine import Level
from snake_tui.levels import LevelError
from snake_tui.levels.checks import check_level, stage_warning
from snake_tui.levels.packs import Pack, pack_title
from snake_tui.text import printable
from snake_tui.translation import tr, tr_n, tr_noop
from snake_tui.ui.board.widget import Board
from snake_tui.ui.editor.preview import goal_lines, preview_scene, twist_rules
from snake_tui.ui.kit.widgets.panel import retitle


class LevelPanel(Vertical):
    DEFAULT_CLASSES = "panel -flush"

    def __init__(self) -> None:
        super().__init__()
        self._board, self._facts = Board(), Static()

    def compose(self) -> ComposeResult:
        yield self._board
        yield VerticalScroll(self._facts, can_focus=False)

    def show_level(self, level: Level, *, is_stage: bool = False, title: str = "") -> None:
        """A level that `is_stage` of one of the user's packs is warned of if it has no goal."""
        size = tr_noop("{width}×{height}, {ms} ms a move")
        size = tr(size, width=level.width, height=level.height, ms=level.tick_ms)
        faults = [_error(str(fault)) for fault in check_level(level) if fault.is_fatal]
        warnings = _stage_warnings([level]) if is_stage else []
        lines = [*faults, *(warnings or goal_lines(level)), *twist_rules(level.twists)]
        self._show(title or level.name, size, level, lines)

    def show_pack(self, pack: Pack) -> None:
        count = tr_n("A pack of {count} level", "A pack of {count} levels", len(pack.levels))
        lines = [*map(_unreadable, pack.faults), *_stage_warnings(pack.levels)]
        self._show(pack_title(pack.name), count, next(iter(pack.levels), None), lines)

    def show_fault(self, fault: LevelError) -> None:
        self._show(printable(Path(fault.source).name), "", None, [_unreadable(fault)])

    def show_nothing(self) -> None:
        self._show("", "", None, [])

    def _show(self, title: str, note: str, level: Level | None, lines: Sequence[Content]) -> None:
        retitle(self, title, note)
        self._board.show(preview_scene(level) if level else None)
        self.set_class(level is None, "-no-board")
        self._facts.update(Content("\n").join(lines))


def _stage_warnings(stages: Iterable[Level]) -> list[Content]:
    warnings = filter(None, map(stage_warning, stages))
    return [Content.styled(warning.cause, "$text-warning") for warning in warnings]


def _unreadable(fault: LevelError) -> Content:
    return _error(": ".join(filter(None, (Path(fault.source).name, fault.place, fault.cause))))


def _error(words: str) -> Content:
    return Content.styled(printable(words), "$text-error")
