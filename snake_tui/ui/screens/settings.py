"""The settings, with a preview that changes as they do."""

from collections.abc import Iterable

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Button, Input, Select, Static

from snake_tui.engine import Direction, Game
from snake_tui.levels.drawing import map_rows, read_map
from snake_tui.play.attempt import Speed
from snake_tui.storage.keys import DEFAULT_KEYS, fault_in
from snake_tui.storage.settings import CELL_SIZES, GLYPH_SETS, MAX_NAME, clean_name
from snake_tui.ui.keys import key_names, pressed
from snake_tui.ui.look import tiles
from snake_tui.ui.look.themes import THEMES
from snake_tui.ui.scenes import GameScene
from snake_tui.ui.screens.dialog import Dialog
from snake_tui.ui.screens.page import Page
from snake_tui.ui.styles import sheet
from snake_tui.ui.widgets.board import Board
from snake_tui.ui.widgets.choice import Choice
from snake_tui.ui.widgets.form import Field, Form, Picker

_SAMPLE = """\
+####G#####+
#..........#
#.*..x..$..#
#..........#
#.ooooo@.~.G
#..........#
+##########+
"""
_CELL_LABELS = {"auto": "best that fits", "half": "half blocks"}


class SettingsScreen(Page[None]):
    CSS_PATH = sheet("forms")
    AUTO_FOCUS = "#speed"
    heading = "Settings"

    def content(self) -> ComposeResult:
        settings = self.app.settings

        def picker(key: str, values: Iterable[str]) -> Picker:
            options = {value: _CELL_LABELS.get(value, value) for value in values}
            return Picker(options, getattr(settings, key), id=key)

        with Horizontal(id="settings"):
            with Form():
                yield Field("Name", Input(settings.name, max_length=MAX_NAME, compact=True))
                yield Field("Speed", picker("speed", (speed.value for speed in Speed)))
                yield Field("Theme", picker("theme", THEMES))
                yield Field("Glyphs", picker("glyphs", GLYPH_SETS))
                yield Field("Cell size", picker("cell_size", CELL_SIZES))
                yield Field(
                    "Less motion", Picker.yes_or_no(settings.reduced_motion, id="reduced_motion")
                )
                yield Field("Bell", Picker.yes_or_no(settings.bell, id="bell"))
                yield Static("Keys", classes="section")
                for action in settings.keys:
                    yield Field(action.title(), Choice("", id=action))
                yield Field("", Choice("Reset the keys", id="reset"))
            with Vertical(id="preview"):
                yield Board()
                yield Static(id="note", markup=False)

    def on_mount(self) -> None:
        self._preview()

    def on_input_changed(self, event: Input.Changed) -> None:
        if (name := clean_name(event.value)) and name != self.app.settings.name:
            self.app.change_settings(name=name)

    def on_select_changed(self, event: Select.Changed) -> None:
        key = event.select.id or ""
        if event.value != getattr(self.app.settings, key):
            self.app.change_settings(**{key: event.value})
            self._preview()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id == "reset":
            self.app.change_settings(keys=DEFAULT_KEYS)
            self._preview()
        else:
            self.app.push_screen(KeyDialog(event.button.id or ""), lambda _: self._preview())

    def _preview(self) -> None:
        settings, skin = self.app.settings, self.app.skin
        for action, bound in settings.keys.items():
            self.query_one(f"#{action}", Choice).relabel(key_names(bound))
        game = Game(read_map(map_rows(_SAMPLE, 0), "Sample"))
        game.step(Direction.DOWN)
        size = tiles.CELL_SIZES.get(settings.cell_size, tiles.SQUARE)
        notes = ["Each speed has its own high scores."]
        if size == tiles.HALF and not skin.allows_half_blocks:
            size = tiles.NARROW
            notes.append("Half blocks need colour, and are not ASCII.")
        if self.app.theme != settings.theme:
            notes.append("This terminal has few colours, so it keeps its own.")
        board = self.query_one(Board)
        board.cell_sizes = (size,)
        board.show(GameScene(game))
        self.query_one("#note", Static).update("\n".join(notes))


class KeyDialog(Dialog):
    def __init__(self, action: str) -> None:
        advice = "Press a key to add it, or one that is listed to take it off."
        super().__init__(f"Keys for {action}", [advice], {"done": ("Done", "escape")})
        self._action = action

    def extras(self) -> ComposeResult:
        yield Static(key_names(self.app.settings.keys[self._action]), id="bound", markup=False)
        yield Static(id="error", markup=False)

    def on_key(self, event: events.Key) -> None:
        if event.key == "escape":
            return
        event.stop()
        event.prevent_default()
        key, keys = pressed(event), dict(self.app.settings.keys)
        bound = keys[self._action]
        keys[self._action] = tuple(k for k in bound if k != key) if key in bound else (*bound, key)
        fault = fault_in(keys)
        self.query_one("#error", Static).update(f"Refused: {fault}." if fault else "")
        if not fault:
            self.app.change_settings(keys=keys)
            self.query_one("#bound", Static).update(key_names(keys[self._action]))
