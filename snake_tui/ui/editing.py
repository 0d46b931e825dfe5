"""The ways into the editor, by way of any work that it left unsaved."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from snake_tui.levels.draft import blank_level_text
from snake_tui.levels.files import Reading
from snake_tui.storage.drafts import DraftFile
from snake_tui.text import printable
from snake_tui.ui.screens.dialog import Dialog
from snake_tui.ui.screens.editor import EditorScreen

if TYPE_CHECKING:
    from snake_tui.ui.app import SnakeApp


def open_editor(
    app: SnakeApp,
    path: Path | None,
    reading: Reading | None,
    then: Callable[[], None] = lambda: None,
) -> None:
    """Edit a file, or a new level. Another kind of map is never changed: it is saved as a copy."""
    target = path.absolute() if path and not (reading and reading.own_text is None) else None

    def start() -> None:
        text = reading.text if reading else blank_level_text()
        app.push_screen(EditorScreen(text, target), lambda _: then())
        if reading and reading.notes:
            app.tell(f"{'; '.join(reading.notes)}. Saving makes a copy among your levels.")

    if (path and not target) or not offer_recovery(app, target, start, then):
        start()


def offer_recovery(
    app: SnakeApp,
    target: Path | None,
    otherwise: Callable[[], None] = lambda: None,
    then: Callable[[], None] = lambda: None,
) -> bool:
    """Ask about a draft left by a closed terminal, if there is one."""
    found = DraftFile.abandoned(app.places, target)
    if found is None:
        return False
    file, rescue = found

    def answered(answer: str | None) -> None:
        if answer == "recover":
            app.push_screen(EditorScreen(rescue.text, rescue.target, file), lambda _: then())
            return
        if answer == "drop":
            file.discard()
        file.release()
        otherwise()

    subject = printable(rescue.target.name) if rescue.target else "a new level"
    choices = {
        "recover": ("Recover it", "r"),
        "drop": ("Discard it", "d"),
        "later": ("Not now", "n"),
    }
    news = f"The editor was closed with unsaved work on {subject}."
    app.push_screen(Dialog("Unsaved work", [news], choices), answered)
    return True
