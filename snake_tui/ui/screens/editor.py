"""The level editor."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from pathlib import Path

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid, Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from snake_tui.engine import Level
from snake_tui.errors import InputError
from snake_tui.levels.draft import Draft
from snake_tui.play import setup
from snake_tui.play.attempt import Standing, Terms
from snake_tui.storage.drafts import DraftFile, Rescue
from snake_tui.storage.shelf import save_file, shelve
from snake_tui.text import printable
from snake_tui.ui import launch
from snake_tui.ui.keys import bind
from snake_tui.ui.look.tiles import SQUARE, Kind
from snake_tui.ui.screens.dialog import Dialog
from snake_tui.ui.screens.game import GameScreen
from snake_tui.ui.screens.level_form import LevelForm
from snake_tui.ui.screens.page import Page
from snake_tui.ui.screens.watch import WatchScreen
from snake_tui.ui.styles import sheet
from snake_tui.ui.ticker import Ticker
from snake_tui.ui.widgets.canvas import BRUSHES, MIRRORS, TOOLS, Canvas
from snake_tui.ui.widgets.choice import Choice

DRAFT_DELAY_S = 1.0
NARROW_TOOLS, WIDE_TOOLS = 22, 34  # Columns, as in the style sheet.
_BRUSH_NAMES = {Kind.HEAD: "snake", Kind.FLOOR: "erase"}
_ACTIONS = {
    "tool": ("Tool", "t"),
    "mirror": ("Mirror", "m"),
    "turn": ("Turn snake", "r"),
    "form": ("Rules, size", "f"),
    "undo": ("Undo", "u"),
    "redo": ("Redo", "y"),
}


class EditorScreen(Page[None]):
    """Saves to `target`, or under the level's name among the user's levels if that is `None`."""

    CSS_PATH = sheet("editor")
    AUTO_FOCUS = "Canvas"
    BINDINGS = [
        Binding("ctrl+s,s,S", "save", "Save", key_display="S"),
        bind("p", "test", "Play-test"),
        bind("a", "autopilot", "Autopilot"),
        *(bind(key, action, label, show=False) for action, (label, key) in _ACTIONS.items()),
        *(Binding(str(n + 1), f"brush({n})", show=False) for n in range(len(BRUSHES))),
    ]

    def __init__(self, text: str, target: Path | None, rescued: DraftFile | None = None) -> None:
        super().__init__()
        self.draft = Draft(text)
        self.canvas = Canvas(self.draft)
        self.ticker = Ticker(self)
        self._target = target
        self._saved = None if rescued else self.draft.state
        self._draft_file = rescued or DraftFile(self.app.places)

    @property
    def is_dirty(self) -> bool:
        return self.draft.state != self._saved

    def content(self) -> ComposeResult:
        with Horizontal(id="bench"):
            yield self.canvas
            with VerticalScroll(id="tools", can_focus=False):
                yield Static(id="status")
                with Grid():
                    for number, tile in enumerate(BRUSHES.values()):
                        brush = Choice("", id=f"brush-{number}", action=f"brush({number})")
                        sprite = self.app.skin.sprite(tile, SQUARE)[0]
                        name = _BRUSH_NAMES.get(tile.kind, tile.kind)
                        brush.label = Text.assemble((f"{number + 1} ", "bold"), sprite, f" {name}")
                        yield brush
                with Grid():
                    for action, (label, key) in _ACTIONS.items():
                        yield Choice(label, key, id=action, action=action)
                yield Static(id="problems")

    def on_mount(self) -> None:
        for choice in self.query(Choice):
            choice.can_focus = False  # The arrow keys always belong to the cursor.
        self.app.leaving.subscribe(self, lambda _: self._keep_draft(), immediate=True)
        self._show_tools()
        self._show_problems()

    def on_resize(self) -> None:
        # Narrow tools, where that is what lets the map have square cells.
        spare = self.size.width - 2 * self.draft.size[0]
        self.set_class(NARROW_TOOLS <= spare < WIDE_TOOLS, "-snug")

    def on_unmount(self) -> None:
        self._keep_draft()
        self._draft_file.release()

    def on_canvas_changed(self, event: Canvas.Changed) -> None:
        self._show_status()
        if event.is_edit:
            self._show_problems()
            if not self.ticker.callback:
                self.ticker.start(DRAFT_DELAY_S, self._keep_draft)

    def action_brush(self, number: int) -> None:
        self.canvas.brush = list(BRUSHES)[number]
        self._show_tools()

    def action_tool(self) -> None:
        self.canvas.tool = _after(self.canvas.tool, TOOLS)
        self._show_tools()

    def action_mirror(self) -> None:
        self.canvas.mirror = _after(self.canvas.mirror, MIRRORS)
        self._show_tools()

    def action_turn(self) -> None:
        self._edit(self.draft.turn_snake)

    def action_undo(self) -> None:
        self._edit(self.draft.undo)

    def action_redo(self) -> None:
        self._edit(self.draft.redo)

    def action_form(self) -> None:
        self.canvas.cancel()
        self.app.push_screen(LevelForm(self.draft), lambda _: self.canvas.update(is_edit=True))

    def action_test(self) -> None:
        if level := self._level():
            terms = Terms(standing=Standing.PRACTICE)
            attempt = launch.new_attempt(self.app, setup.custom(level), terms)
            self.app.push_screen(GameScreen(attempt, is_kept=False))

    def action_autopilot(self) -> None:
        if level := self._level():
            self.app.push_screen(WatchScreen(setup.custom(level), is_kept=False))

    def action_save(self) -> None:
        if (level := self._level()) is None:
            return
        try:
            if self._target:
                save_file(self._target, self.draft.text())
            else:
                self._target = shelve(self.app.places.levels, level.name, self.draft.text())
        except InputError as error:
            self.app.complain(error)
            return
        self._saved = self.draft.state
        self._keep_draft()
        self._show_status()
        self.app.tell(f"Saved {self._target}")

    def action_back(self) -> None:
        if self.canvas.anchor_cell:
            self.canvas.cancel()
        elif self.is_dirty:
            choices = {
                "save": ("Save", "s"),
                "drop": ("Discard", "d"),
                "stay": ("Keep editing", "k"),
            }
            self.app.push_screen(Dialog("Unsaved changes", choices=choices), self._leave)
        else:
            self.close()

    def _leave(self, answer: str | None) -> None:
        if answer == "save":
            self.action_save()
        elif answer == "drop":
            self._saved = self.draft.state
        if not self.is_dirty:
            self._keep_draft()
            self.close()

    def _level(self) -> Level | None:
        try:
            return self.draft.level()
        except InputError as error:
            self.app.complain(f"Mend this first: {error.cause}.")
            return None

    def _edit(self, change: Callable[[], None]) -> None:
        change()
        self.canvas.update(is_edit=True)

    def _keep_draft(self) -> None:
        self.ticker.stop()
        if self.is_dirty:
            self._draft_file.keep(Rescue(self.draft.text(), self._target))
        else:
            self._draft_file.discard()

    def _show_tools(self) -> None:
        canvas = self.canvas
        canvas.cancel()
        for number, glyph in enumerate(BRUSHES):
            self.query_one(f"#brush-{number}").set_class(glyph == canvas.brush, "-chosen")
        self.query_one("#tool", Choice).relabel(canvas.tool.title())
        self.query_one("#mirror", Choice).relabel(f"Mirror {canvas.mirror}")

    def _show_status(self) -> None:
        (width, height), unsaved = self.draft.size, "unsaved" if self.is_dirty else ""
        self.query_one("#status", Static).update(
            Content.assemble(
                (self.draft.state.values["name"], "bold $text-primary"),
                (f"\n{width}×{height}, at {self.canvas.cursor}\n", "dim"),
                (unsaved, "$text-warning"),
            ),
            layout=False,
        )

    def _show_problems(self) -> None:
        lines = [
            Content.styled(
                printable(str(problem)), "$text-error" if problem.is_fatal else "$text-warning"
            )
            for problem in self.draft.problems()[:8]
        ]
        fine = Content.styled("✓ No problems", "$text-success")
        self.query_one("#problems", Static).update(Content("\n").join(lines or [fine]))


def _after(current: str, choices: Iterable[str]) -> str:
    names = list(choices)
    return names[(names.index(current) + 1) % len(names)]
