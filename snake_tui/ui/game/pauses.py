"""The dialog that a pause opens, which depends on why the game was paused."""

from snake_tui.controls.keys import Keys
from snake_tui.controls.phases import Phases
from snake_tui.ui.board.guide import Guide
from snake_tui.ui.game import dialogs
from snake_tui.ui.game.dialogs import RunAction
from snake_tui.ui.kit.keys import AGAIN
from snake_tui.ui.pages.dialog import Dialog


class Pauses:
    """Pauses a run in order to ask something, and remembers what until the dialog is due."""

    def __init__(self, phases: Phases, *, is_kept: bool) -> None:
        self._phases = phases
        self._is_kept = is_kept
        self._asks_about_hint = False
        self._opened_by = ""

    def ask_about_retry(self) -> None:
        self._opened_by = AGAIN
        self._phases.pause()

    def ask_about_hint(self) -> None:
        self._asks_about_hint = True
        self._phases.pause()

    def take_dialog(self, keys: Keys, guide: Guide) -> Dialog[RunAction]:
        """Make the dialog for the pause that has just begun, and forget what was to be asked."""
        if self._asks_about_hint:
            dialog = dialogs.hint_warning()
        else:
            dialog = dialogs.pause(keys, guide, is_kept=self._is_kept, opened_by=self._opened_by)
        self._asks_about_hint = False
        self._opened_by = ""
        return dialog
