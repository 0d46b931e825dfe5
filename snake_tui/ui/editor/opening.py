"""The ways into the editor, by way of any work that it left unsaved."""

from enum import Enum, auto
from pathlib import Path

from snake_tui.levels.draft import blank_level_text
from snake_tui.levels.files import Reading
from snake_tui.text import printable
from snake_tui.translation import tr
from snake_tui.ui.editor.screen import EditorScreen
from snake_tui.ui.kit.context import Context
from snake_tui.ui.kit.pages.dialog import Dialog


class _Recovery(Enum):
    RECOVER = auto()
    DISCARD = auto()
    LATER = auto()


async def edit(context: Context, path: Path | None, reading: Reading | None) -> EditorScreen:
    """Edit a file, or a new level. Another kind of map is never changed: it is saved as a copy."""
    is_foreign = reading is not None and reading.own_text is None
    target = path.absolute() if path and not is_foreign else None
    if not is_foreign and (recovered := await recover(context, target)) is not None:
        return recovered
    if reading and reading.notes:
        notes = "; ".join(reading.notes)
        context.inform(tr("{notes}. Saving makes a copy among your levels.", notes=notes))
    return EditorScreen(reading.text if reading else blank_level_text(), target)


async def recover(context: Context, target: Path | None = None) -> EditorScreen | None:
    """Ask about a draft left by a closed terminal, if there is one."""
    drafts = context.drafts
    found = await context.in_thread(lambda: drafts.abandoned(target))
    if found is None:
        return None
    name, work = found
    news = tr("The editor was closed with unsaved work on a new level.")
    if work.target:
        file = printable(work.target.name)
        news = tr("The editor was closed with unsaved work on {file}.", file=file)
    choices = {
        _Recovery.RECOVER: (tr("Recover it"), "r"),
        _Recovery.DISCARD: (tr("Discard it"), "d"),
        _Recovery.LATER: (tr("Not now"), "n"),
    }
    answer = await context.ask(Dialog(tr("Unsaved work"), [news], choices))
    if answer is _Recovery.RECOVER:
        return EditorScreen(work.text, work.target, recovered=name)
    if answer is _Recovery.DISCARD:
        drafts.discard(name)
    drafts.release(name)
    return None
