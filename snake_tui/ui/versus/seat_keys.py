"""The screen on which the people of a match change their keys."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid
from textual.widgets import Static

from snake_tui.controls.keys import VERSUS_KEYS
from snake_tui.matches.lineup import MOST_PEOPLE
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.kit.keys import key_names
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.form import Form
from snake_tui.ui.kit.widgets.menu import Choice
from snake_tui.ui.kit.widgets.panel import titled
from snake_tui.ui.pages.key_dialog import KeyDialog
from snake_tui.ui.pages.page import Page


class KeysScreen(Page[None]):
    """Each person's keys, laid out as the arrows are on a keyboard."""

    CSS_PATH = sheets("versus")
    AUTO_FOCUS = "Choice"
    BINDINGS = [
        Binding("left", "app.focus_previous", show=False),
        Binding("right", "app.focus_next", show=False),
        # Not a plain letter, which somebody might press here in order to bind it.
        Binding("ctrl+r", "reset", tr_noop("Reset the keys"), key_display="Ctrl+R"),
    ]
    ALSO_ON_SCREEN = ("move",)
    heading = tr_noop("Versus")

    def content(self) -> ComposeResult:
        with titled(Form(), tr("Keys")), Grid(id="people"):
            for person in range(1, MOST_PEOPLE + 1):
                with Grid(classes="person"):
                    yield Static(tr("Player {number}", number=person), markup=False)
                    yield _key_cap(f"up{person}")
                    yield Static()
                    yield from (_key_cap(f"{way}{person}") for way in ("left", "down", "right"))

    def on_screen_resume(self) -> None:
        for action, bound in self.context.settings.versus_keys.items():
            self.query_one(f"#{action}", Choice).relabel(key_names(bound))
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "reset" or self.context.settings.versus_keys != VERSUS_KEYS

    def action_rebind(self, action: str) -> None:
        self.open(KeyDialog("versus_keys", action))

    def action_reset(self) -> None:
        self.context.change_settings(versus_keys=VERSUS_KEYS)
        self.on_screen_resume()


def _key_cap(action: str) -> Choice:
    return Choice("", id=action, action=f"rebind('{action}')")
