"""The level editor."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid, Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from snake_tui.engine import Level
from snake_tui.errors import InputError
from snake_tui.levels.draft import Draft
from snake_tui.levels.things import DOORS, KEYS, SORTS
from snake_tui.runs.modes.custom import CUSTOM
from snake_tui.runs.record import Record
from snake_tui.storage.drafts import Drafts, UnsavedWork
from snake_tui.storage.level_saver import Conflict, LevelSaver
from snake_tui.system import guest
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.editor.level_form import LevelForm
from snake_tui.ui.editor.widgets.canvas import BRUSHES, TILES, Canvas, Symmetry, Tool
from snake_tui.ui.kit.keys import bind, spellings
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.ticker import Ticker
from snake_tui.ui.kit.widgets.menu import Choice
from snake_tui.ui.look.kinds import LOOKS, Kind
from snake_tui.ui.pages.dialog import Dialog
from snake_tui.ui.pages.page import Page

DRAFT_DELAY_S = 1.0
NARROW_TOOLS, WIDE_TOOLS = 22, 34  # Columns, as in the style sheet.
_BRUSH_NAMES = {kind: look.name for kind, look in LOOKS.items()} | {
    Kind.HEAD: tr_noop("snake"),
    Kind.FLOOR: tr_noop("erase"),
    Kind.IMMUNE: tr_noop("no-gate"),
}
_BRUSH_KEYS = "123456789" + "".join(sort.editor_key for sort in SORTS)
_TOOLS = {
    Tool.PEN: tr_noop("Pen"),
    Tool.LINE: tr_noop("Line"),
    Tool.RECTANGLE: tr_noop("Rectangle"),
    Tool.BLOCK: tr_noop("Block"),
}
_MIRRORS = {
    Symmetry.OFF: tr_noop("Mirror off"),
    Symmetry.ACROSS: tr_noop("Mirror across"),
    Symmetry.DOWN: tr_noop("Mirror down"),
    Symmetry.BOTH: tr_noop("Mirror both"),
}
_ACTIONS = {
    "tool": ("", "t"),
    "mirror": ("", "m"),
    "turn": (tr_noop("Turn snake"), "r"),
    "form": (tr_noop("Rules, size"), "f"),
    "undo": (tr_noop("Undo"), "u"),
    "redo": (tr_noop("Redo"), "y"),
}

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
        *(bind(key, action, label, show=False) for action, (label, key) in _ACTIONS.items()),
        *(bind(key, f"brush({n})", "", show=False) for n, key in enumerate(_BRUSH_KEYS)),
    ]

    def __init__(self, work: UnsavedWork, *, recovered: str = "") -> None:
        super().__init__()
        self.draft = Draft(work.text)
        self.canvas = Canvas(self.draft)
        self.ticker = Ticker(self)
        self._saver = LevelSaver(self.context.places.levels, work.target, work.base)
        self._saved = None if recovered else self.draft.state
        self._draft_name = recovered or Drafts.new_name()

    @property
    def is_dirty(self) -> bool:
        return self.draft.state != self._saved

    def content(self) -> ComposeResult:
        with Horizontal(id="bench"):
            yield self.canvas
            with VerticalScroll(id="tools", can_focus=False):
                yield Static(id="status")
                with Grid():
                    for number in range(len(BRUSHES)):
                        yield Choice("", id=f"brush-{number}", action=f"brush({number})")
                with Grid():
                    for action, (label, key) in _ACTIONS.items():
                        yield Choice(tr(label), key, id=action, action=action)
                yield Static(id="problems")

    def on_mount(self) -> None:
        for choice in self.query(Choice):
            choice.can_focus = False  # The arrow keys always belong to the cursor.
        self.context.leaving.subscribe(self, lambda _: self._keep_draft(), immediate=True)
        self._show_tools()
        self._show_problems()

    def on_resize(self) -> None:
        # Narrow tools, where that is what lets the map have square cells.
        spare = self.size.width - 2 * self.draft.size[0]
        self.set_class(NARROW_TOOLS <= spare < WIDE_TOOLS, "-snug")

    def on_unmount(self) -> None:
        self._keep_draft()
        self.context.drafts.release(self._draft_name)

    def on_canvas_changed(self, event: Canvas.Changed) -> None:
        self._show_status()
        if event.is_edit:
            self._show_problems()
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

    def _show_tools(self) -> None:
        canvas = self.canvas
        canvas.cancel()
        held = TILES[canvas.brush]
        for number, tile in enumerate(BRUSHES.values()):
            brush, is_held = self.query_one(f"#brush-{number}", Choice), tile.kind is held.kind
            sprite, key = (
                self.context.skin.without_emoji.sample(held if is_held else tile),
                _BRUSH_KEYS[number].upper(),
            )
            brush.label = Text.assemble(
                (f"{key} ", "bold"), *sprite, " ", tr(_BRUSH_NAMES[tile.kind])
            )
            brush.set_class(is_held, "-chosen")
        self.query_one("#tool", Choice).relabel(tr(_TOOLS[canvas.tool]))
        self.query_one("#mirror", Choice).relabel(tr(_MIRRORS[canvas.mirror]))

    def _show_status(self) -> None:
        (width, height), unsaved = self.draft.size, tr("unsaved") if self.is_dirty else ""
        place = tr("{width}×{height}, at {at}", width=width, height=height, at=self.canvas.cursor)
        name = self.draft.state.values["name"], "bold $text-primary"
        status = Content.assemble(name, (f"\n{place}\n", "dim"), (unsaved, "$text-warning"))
        self.query_one("#status", Static).update(status, layout=False)

    def _show_problems(self) -> None:
        lines = [
            Content.styled(
                printable(str(problem)), "$text-error" if problem.is_fatal else "$text-warning"
            )
            for problem in self.canvas.problems[:8]
        ]
        fine = Content.styled(tr("✓ No problems"), "$text-success")
        self.query_one("#problems", Static).update(Content("\n").join(lines or [fine]))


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
