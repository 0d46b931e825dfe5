"""The level editor."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import TypeVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from snake_tui.engine import Level
from snake_tui.errors import InputError
from snake_tui.levels.draft import Draft
from snake_tui.levels.things import DOORS, KEYS
from snake_tui.runs.modes.custom import CUSTOM
from snake_tui.runs.record import Record
from snake_tui.storage.drafts import Drafts, UnsavedWork
from snake_tui.storage.level_saver import Conflict, LevelSaver
from snake_tui.system import guest
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.editor.level_form import LevelForm
from snake_tui.ui.editor.widgets.canvas import BRUSHES, CELL_SIZES, Canvas, Symmetry, Tool
from snake_tui.ui.editor.widgets.toolbox import ACTIONS, BRUSH_KEYS, Toolbox
from snake_tui.ui.kit.keys import bind, spellings
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.ticker import Ticker
from snake_tui.ui.look.tiles import NARROW, SQUARE
from snake_tui.ui.pages.dialog import Dialog
from snake_tui.ui.pages.page import Page

DRAFT_DELAY_S = 1.0
NARROW_TOOLS, WIDE_TOOLS = 22, 34  # The toolbox's columns.
TOOL_ROWS, ROOMY_ROWS = 21, 34  # Its least height, and that from which its lines are spaced out.

T = TypeVar("T")


class _Leaving(Enum):
    SAVE = auto()
    DISCARD = auto()
    STAY = auto()


class EditorScreen(Page[None]):
    """The editor. It saves to the work's `target`, or else among the user's levels."""

    CSS_PATH = sheets("editor")
    AUTO_FOCUS = "Canvas"
    BINDINGS = [
        Binding(f"ctrl+s,{spellings('s')}", "save", tr_noop("Save"), key_display="S"),
        bind("p", "test", tr_noop("Play-test")),
        bind("a", "autopilot", tr_noop("Autopilot")),
        *(bind(key, action, label, show=False) for action, (label, key) in ACTIONS.items()),
        *(bind(key, f"brush({n})", "", show=False) for n, key in enumerate(BRUSH_KEYS)),
        bind("tab", "next_problem", "", show=False),
    ]

    def __init__(self, work: UnsavedWork, *, recovered: str = "") -> None:
        super().__init__()
        self.draft = Draft(work.text)
        self.canvas = Canvas(self.draft)
        self.toolbox = Toolbox(self.canvas)
        self.ticker = Ticker(self)
        self._saver = LevelSaver(self.context.places.levels, work.target, work.base)
        self._saved = None if recovered else self.draft.state
        self._draft_name = recovered or Drafts.new_name()

    @property
    def is_dirty(self) -> bool:
        return self.draft.state != self._saved

    def content(self) -> ComposeResult:
        yield Horizontal(self.canvas, self.toolbox, id="bench")

    def on_mount(self) -> None:
        self.context.leaving.subscribe(self, lambda _: self._keep_draft(), immediate=True)
        self._lay_out()
        self._show_tools()
        self.toolbox.show_level()

    def on_resize(self) -> None:
        self._lay_out()
        self.call_after_refresh(self._show_status)

    def on_unmount(self) -> None:
        self._keep_draft()
        self.context.drafts.release(self._draft_name)

    def on_canvas_changed(self, event: Canvas.Changed) -> None:
        self._show_status()
        if event.is_edit:
            self._lay_out()
            self.toolbox.show_level()
            if not self.ticker.callback:
                self.ticker.start(DRAFT_DELAY_S, self._keep_draft)

    def action_brush(self, number: int) -> None:
        """Choosing the key or the door again gives the next letter."""
        brush, held = list(BRUSHES)[number], self.canvas.brush
        letters = next((sort for sort in (KEYS, DOORS) if brush in sort and held in sort), "")
        self.canvas.brush = _after(held, letters) if letters else brush
        self._show_tools()

    def action_tool(self) -> None:
        self.canvas.tool = _after(self.canvas.tool, Tool)
        self._show_tools()

    def action_mirror(self) -> None:
        self.canvas.mirror = _after(self.canvas.mirror, Symmetry)
        self._show_tools()

    def action_turn(self) -> None:
        self._edit(self.draft.turn_snake)

    def action_undo(self) -> None:
        self._edit(self.draft.undo)

    def action_redo(self) -> None:
        self._edit(self.draft.redo)

    def action_next_problem(self) -> None:
        if (problem := self.toolbox.next_problem()) and problem.cells:
            self.canvas.cursor = problem.cells[0]
            self.canvas.cancel()

    def action_form(self) -> None:
        self.canvas.cancel()
        self.open(LevelForm(self.draft), lambda _: self.canvas.update(is_edit=True))

    def action_test(self) -> None:
        if level := self._level():
            self.go(routes.PLAY_TEST(Record(CUSTOM.setup(level), "")))

    def action_autopilot(self) -> None:
        if level := self._level():
            self.go(routes.AUTOPILOT_TEST(CUSTOM.setup(level)))

    def action_save(
        self, on_conflict: Conflict = Conflict.ASK, *, then_close: bool = False
    ) -> None:
        if (level := self._level()) is None:
            return
        state = self.draft.state

        def decide(answer: Conflict | None) -> None:
            if answer not in (None, Conflict.ASK):
                self.action_save(answer, then_close=then_close)

        def saved(paths: list[Path]) -> None:
            if not paths:
                self.open(_conflict_dialog(), decide)
                return
            self._saved = state
            self._keep_draft()
            self._show_status()
            self.context.inform(tr("Saved {path}", path=guest.shown(paths[0])))
            for path in paths[1:]:
                self.context.inform(tr("The other version is now {path}", path=guest.shown(path)))
            if then_close:
                self.close()

        self.load(partial(self._saver.save, level.name, self.draft.text(), on_conflict), saved)

    def action_back(self) -> None:
        if self.canvas.anchor_cell:
            self.canvas.cancel()
        elif self.is_dirty:
            choices = {
                _Leaving.SAVE: (tr("Save"), "s"),
                _Leaving.DISCARD: (tr("Discard"), "d"),
                _Leaving.STAY: (tr("Keep editing"), "k"),
            }
            self.open(Dialog(tr("Unsaved changes"), choices=choices), self._leave)
        else:
            self.close()

    def _leave(self, answer: _Leaving | None) -> None:
        if answer is _Leaving.SAVE:
            self.action_save(then_close=True)
        elif answer is _Leaving.DISCARD:
            self._saved = self.draft.state
            self._keep_draft()
            self.close()

    def _level(self) -> Level | None:
        try:
            return self.draft.level()
        except InputError as error:
            self.context.warn(tr("Fix this first: {cause}.", cause=error.cause))
            return None

    def _edit(self, change: Callable[[], None]) -> None:
        change()
        self.canvas.update(is_edit=True)

    def _keep_draft(self) -> None:
        self.ticker.stop()
        if self.is_dirty:
            work = UnsavedWork(self.draft.text(), self._saver.target, self._saver.base)
            self.context.drafts.keep(self._draft_name, work)
        else:
            self.context.drafts.discard(self._draft_name)

    def _lay_out(self) -> None:
        """The largest cells that fit, with the toolbox level with the map."""
        columns, rows = self.app.size.width, self.app.size.height - 1
        # Narrow tools, where that is what lets the map have square cells.
        spare = columns - SQUARE.measure(*self.draft.size)[0]
        is_snug = columns < 80 or NARROW_TOOLS <= spare < WIDE_TOOLS
        tools = NARROW_TOOLS if is_snug else WIDE_TOOLS
        room = columns - tools
        sizes = (cell.measure(*self.draft.size) for cell in CELL_SIZES)
        fitting = (size for size in sizes if size[0] <= room and size[1] <= rows)
        width, height = next(fitting, NARROW.measure(*self.draft.size))
        tool_rows = rows if is_snug else min(max(height, TOOL_ROWS), rows)
        self.canvas.styles.width, self.canvas.styles.height = min(width, room), min(height, rows)
        self.toolbox.styles.width, self.toolbox.styles.height = tools, tool_rows
        self.toolbox.styles.margin = 0, 0, 0, 1 if width < room else 0
        self.toolbox.set_class(is_snug, "-snug")
        self.toolbox.set_class(tool_rows >= ROOMY_ROWS and not is_snug, "-roomy")

    def _show_tools(self) -> None:
        self.canvas.cancel()
        self.toolbox.show_tools()

    def _show_status(self) -> None:
        self.toolbox.show_status(is_dirty=self.is_dirty)


def _conflict_dialog() -> Dialog[Conflict]:
    choices = {
        Conflict.SAVE_A_COPY: (tr("Save mine as a new level"), "n"),
        Conflict.REPLACE: (tr("Save mine, and back up the other"), "r"),
        Conflict.ASK: (tr("Keep editing"), "k"),
    }
    news = tr("Another window or program has saved this file since you opened it.")
    return Dialog(tr("The file has changed"), [news], choices)


def _after(current: T, choices: Iterable[T]) -> T:
    names = list(choices)
    return names[(names.index(current) + 1) % len(names)]
