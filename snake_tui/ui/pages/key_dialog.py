"""Adding a key to an action, or taking one off."""

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from snake_tui.controls.keys import Keys, action_name, fault_in, pauses_that_steer
from snake_tui.translation import tr
from snake_tui.ui.kit.keys import key_name, key_names, pressed
from snake_tui.ui.pages.dialog import Dialog


class KeyDialog(Dialog[bool]):
    """A dialog that rebinds an action. `table` is the name of the setting that holds it."""

    def __init__(self, table: str, action: str) -> None:
        advice = tr("Press a key to add it. Press a listed key to remove it.")
        title = tr("Keys for {action}", action=action_name(action))
        super().__init__(title, [advice], {True: (tr("Done"), "escape")})
        self._table, self._action = table, action

    @property
    def _keys(self) -> Keys:
        keys: Keys = getattr(self.context.settings, self._table)
        return keys

    def extras(self) -> ComposeResult:
        yield Static(key_names(self._keys[self._action]), id="bound", markup=False)
        yield Static(self._caution(), id="error", markup=False)

    def on_key(self, event: events.Key) -> None:
        if event.key in ("escape", "enter"):
            return
        event.stop()
        event.prevent_default()
        key, keys = pressed(event, self._keys), dict(self._keys)
        bound = keys[self._action]
        keys[self._action] = tuple(k for k in bound if k != key) if key in bound else (*bound, key)
        message = self.query_one("#error", Static)
        if fault := fault_in(keys):
            message.update(tr("Refused: {fault}.", fault=fault))
            return
        self.context.change_settings(**{self._table: keys})
        self.query_one("#bound", Static).update(key_names(keys[self._action]))
        message.update(self._caution())

    def _caution(self) -> Content:
        """A key may be both Pause and a seat's, as most people never fill that seat."""
        settings = self.context.settings
        for key in pauses_that_steer(settings.keys, settings.versus_keys):
            if key in self._keys[self._action]:
                caution = tr("Where {key} steers in a match, Esc pauses.", key=key_name(key))
                return Content.styled(caution, "$text-warning")
        return Content()
