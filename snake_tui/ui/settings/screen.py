"""The settings, with a preview that changes as they do."""

from collections.abc import Iterator, Mapping
from typing import Any

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widget import Widget
from textual.widgets import Input, Select, Static

from snake_tui.controls.keys import DEFAULT_KEYS
from snake_tui.engine import Game
from snake_tui.levels.drawing import map_rows, read_map
from snake_tui.runs.earned import Earned
from snake_tui.runs.pit_figures import how_to_do
from snake_tui.runs.wording import SPEEDS
from snake_tui.storage import progress
from snake_tui.storage.settings import CELL_SIZES, MAX_NAME, clean_name
from snake_tui.translation import LANGUAGES, tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.board.widget import Board
from snake_tui.ui.board.world_scene import WorldScene
from snake_tui.ui.kit import ticker
from snake_tui.ui.kit.context import Context
from snake_tui.ui.kit.held_arrow import TAP_GAP_S
from snake_tui.ui.kit.keys import key_names
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.ticker import Ticker
from snake_tui.ui.kit.widgets.form import Form, Labelled, Picker, ShortInput
from snake_tui.ui.kit.widgets.menu import Choice
from snake_tui.ui.kit.widgets.panel import titled
from snake_tui.ui.kit.words import ACTIONS
from snake_tui.ui.look import snakes, tiles
from snake_tui.ui.look.skin import Skin
from snake_tui.ui.look.themes import THEMES
from snake_tui.ui.pages.key_dialog import KeyDialog
from snake_tui.ui.pages.page import Page
from snake_tui.ui.settings.guest_name import GuestName

_SAMPLE = """\
+#####G##########+
#................#
#..*...x...$...~.#
#................#
#..oooooooooo@...G
+################+
"""
_GLYPH_LABELS = {
    "auto": tr_noop("automatic"),
    "pictures": tr_noop("emoji"),
    "default": tr_noop("drawn"),
    "course": tr_noop("course game"),
    "ascii": "ASCII",
}
_CELL_LABELS = {size: size for size in CELL_SIZES} | {
    "auto": tr_noop("best that fits"),
    "half": tr_noop("half blocks"),
}

RESTING_S = 1.5  # On one skin, after which it counts as chosen.


class _Preview(Board):
    snake = snakes.USUAL

    @property
    def skin(self) -> Skin:
        return self.context.skin.changed(snake=self.snake)


class SettingsScreen(Page[None]):
    CSS_PATH = sheets("kit/form", "settings")
    heading = tr_noop("Settings")

    def __init__(self, earned: Earned, field: str) -> None:
        super().__init__()
        self._first_field = field
        self._waiting: dict[str, object] = {}
        self._pause = Ticker(self)
        stored = self.context.settings.skin
        self._earned, self._skin = earned, stored if stored in snakes.CHOICES else snakes.USUAL
        self._chosen_skin, self._skin_shown_at = self._skin, ticker.now()

    def content(self) -> ComposeResult:
        speed_note = tr("Each speed has its own high scores.")
        with Form(id="settings"):
            yield titled(Vertical(*self._game_fields()), tr("Game"), speed_note)
            yield titled(Vertical(*self._key_fields()), tr("Keys"))
        with titled(Vertical(id="preview"), tr("Preview")):
            yield _Preview(is_chequered=True)
            yield Static(id="note", markup=False)

    def _game_fields(self) -> Iterator[Labelled]:
        settings = self.context.settings

        def picker(key: str, labels: Mapping[Any, str]) -> Picker:
            options = {value: tr(label) for value, label in labels.items()}
            return Picker(options, getattr(settings, key), id=key)

        name: Widget
        if self.context.is_visiting:  # The server has to agree to a name.
            name = Choice(settings.name, id="name", action="rename")
        else:
            name = ShortInput(settings.name, settings.name, max_length=MAX_NAME, compact=True)
        yield Labelled(tr("Name"), name)
        languages = Picker({"auto": tr("automatic"), **LANGUAGES}, settings.language, id="language")
        yield Labelled(tr("Language"), languages)
        yield Labelled(tr("Skin"), Picker(self._skin_labels(), self._skin, id="skin"))
        yield Labelled(tr("Speed"), picker("speed", SPEEDS))
        yield Labelled(tr("Theme"), picker("theme", {name: name for name in THEMES}))
        yield Labelled(tr("Pieces"), picker("glyphs", _GLYPH_LABELS))
        yield Labelled(tr("Cell size"), picker("cell_size", _CELL_LABELS))
        less_motion = Picker.yes_or_no(settings.reduced_motion, id="reduced_motion")
        yield Labelled(tr("Less motion"), less_motion)
        yield Labelled(tr("Bell"), Picker.yes_or_no(settings.bell, id="bell"))

    def _key_fields(self) -> Iterator[Labelled]:
        for action in self.context.settings.keys:
            yield Labelled(tr(ACTIONS[action]), Choice("", id=action, action=f"rebind('{action}')"))
        yield Labelled("", Choice(tr("Reset the keys"), action="reset_keys"))

    def on_mount(self) -> None:
        self.set_focus(self.query_one(f"#{self._first_field}"))
        self._preview()

    def on_descendant_focus(self) -> None:
        """A skin is chosen by picking it from the list, by moving on, or by resting on it."""
        self._chosen_skin = self.context.settings.skin

    def on_input_changed(self, event: Input.Changed) -> None:
        """An emptied field means the name that it had, not the last letter to be deleted."""
        if (
            name := clean_name(event.value) or event.input.placeholder
        ) != self.context.settings.name:
            self.context.change_settings(name=name)

    def on_input_blurred(self, event: Input.Blurred) -> None:
        event.input.value = event.input.placeholder = self.context.settings.name

    def on_select_changed(self, event: Select.Changed) -> None:
        key = event.select.id or ""
        if key == "skin":
            self._show_skin(str(event.value))
        elif self.context.arrow.is_held:  # A new theme takes too long to keep up with the key.
            self._waiting[key] = event.value
            self._pause.start(TAP_GAP_S, self._apply)
        else:
            self._waiting[key] = event.value
            self._apply()

    def _show_skin(self, name: str) -> None:
        """One that is locked is only shown. Those that were passed on the way were not chosen."""
        if ticker.now() - self._skin_shown_at >= RESTING_S:
            self._chosen_skin = self.context.settings.skin
        self._skin, self._skin_shown_at = name, ticker.now()
        kept = name if snakes.CHOICES[name].is_open(self._earned) else self._chosen_skin
        if kept != self.context.settings.skin:
            self.context.change_settings(skin=kept)
        self._preview()

    def action_back(self) -> None:
        self._apply()
        self.close()

    def _apply(self) -> None:
        self._pause.stop()
        waiting, self._waiting, settings = self._waiting, {}, self.context.settings
        if changes := {key: new for key, new in waiting.items() if new != getattr(settings, key)}:
            self.context.change_settings(**changes)
            if "language" in changes:  # Every word on the screen changes.
                self.replace_with(routes.SETTINGS("language"))
            else:
                self._preview()

    def action_rename(self) -> None:
        def show_name(_: None) -> None:
            self.query_one("#name", Choice).relabel(self.context.settings.name)

        if link := self.context.link:
            self.open(GuestName(link), show_name)

    def action_reset_keys(self) -> None:
        self.context.change_settings(keys=DEFAULT_KEYS)
        self._preview()

    def action_rebind(self, action: str) -> None:
        self.open(KeyDialog("keys", action), lambda _: self._preview())

    def _skin_labels(self) -> dict[str, str]:
        return {name: _skin_label(skin, self._earned) for name, skin in snakes.CHOICES.items()}

    def _preview(self) -> None:
        settings, skin = self.context.settings, self.context.skin
        for action, bound in settings.keys.items():
            self.query_one(f"#{action}", Choice).relabel(key_names(bound))
        game = Game(read_map(map_rows(_SAMPLE, 0), "Sample"))
        size = tiles.CELL_SIZES.get(settings.cell_size)
        notes: list[str] = []
        if not (shown := snakes.CHOICES[self._skin]).is_open(self._earned):
            worn = snakes.CHOICES.get(settings.skin, snakes.CHOICES[snakes.USUAL])
            notes = [_why_locked(shown, self._earned), tr("You keep {skin}.", skin=tr(worn.title))]
        if size == tiles.HALF and not skin.allows_half_blocks:
            size = tiles.NARROW
            notes.append(tr("Half blocks do not work in ASCII or without colour."))
        if self.context.abilities.needs_ascii:
            notes.append(tr("This terminal can draw only ASCII."))
        if self.app.theme != settings.theme:
            notes.append(tr("This terminal has too few colours for themes."))
        board = self.query_one(_Preview)
        board.cell_sizes = (size,) if size else (tiles.LARGE, tiles.SQUARE)
        board.snake = self._skin
        board.show(WorldScene(game.world))
        note = self.query_one("#note", Static)
        note.update(" ".join(notes))
        note.display = bool(notes)


def _skin_label(skin: snakes.SnakeSkin, earned: Earned) -> str:
    if skin.is_open(earned):
        return tr(skin.title)
    if skin.feat:
        return tr("{name} (needs a Pit feat)", name=tr(skin.title))
    return tr("{name} (needs ★ {stars})", name=tr(skin.title), stars=skin.stars)


def _why_locked(skin: snakes.SnakeSkin, earned: Earned) -> str:
    if skin.feat:
        return tr("Locked. {feat}.", feat=how_to_do(skin.feat))
    sentence = tr_noop("Locked. You have {have} of the {need} stars that it needs.")
    return tr(sentence, have=earned.stars, need=skin.stars)


async def open_settings(context: Context, field: str) -> SettingsScreen:
    return SettingsScreen(
        await context.in_thread(lambda: context.store.read(progress.earned_so_far)), field
    )
