"""The ways into the editor: by way of work that it left unsaved, or of a file that is broken."""

import os
from enum import Enum, auto
from pathlib import Path

from snake_tui.levels import LevelError
from snake_tui.levels.draft import blank_level_text, can_be_drawn
from snake_tui.levels.files import check_line_count, interpret, is_own_format, level_file_text
from snake_tui.storage.drafts import Drafts, UnsavedWork
from snake_tui.storage.shelf import digest
from snake_tui.text import printable
from snake_tui.translation import tr
from snake_tui.ui.editor.mend import MendScreen, read_mended
from snake_tui.ui.editor.screen import EditorScreen
from snake_tui.ui.kit.context import Context
from snake_tui.ui.pages.dialog import Dialog


class _Recovery(Enum):
    RECOVER = auto()
    DISCARD = auto()
    LATER = auto()


async def edit(context: Context, path: Path | None) -> EditorScreen | None:
    """Edit a file, or a new level. Another kind of map is never changed: it is saved as a copy."""

    def read() -> tuple[str, str]:
        text = level_file_text(path) if path and os.path.lexists(path) else ""
        check_line_count(text)
        return text if text.strip() else blank_level_text(), digest(text)

    text, base = await context.in_thread(read)
    is_ours, file_name = is_own_format(text), path.stem if path else ""
    target = path.absolute() if path and is_ours else None
    if is_ours and (draft := await _ask_to_recover(context, target)):
        return await _reopen(context, *draft)
    try:
        reading = interpret(text, file_name)
    except LevelError:
        return await _mend(context, Drafts.new_name(), UnsavedWork(text, target, base), file_name)
    if reading.notes:
        notes = "; ".join(reading.notes)
        context.inform(tr("{notes}. Saving makes a copy among your levels.", notes=notes))
    return EditorScreen(UnsavedWork(reading.text, target, base))


async def recover(context: Context) -> EditorScreen | None:
    draft = await _ask_to_recover(context, None)
    return await _reopen(context, *draft) if draft else None


async def _reopen(context: Context, name: str, work: UnsavedWork) -> EditorScreen | None:
    if can_be_drawn(work.text):
        return EditorScreen(work, recovered=name)
    return await _mend(context, name, work, "")


async def _mend(
    context: Context, name: str, work: UnsavedWork, file_name: str
) -> EditorScreen | None:
    if mended := await context.ask(MendScreen(work, name)):
        text = read_mended(mended, work, file_name).text
        return EditorScreen(work._replace(text=text), recovered=name)
    context.drafts.release(name)
    return None


async def _ask_to_recover(context: Context, target: Path | None) -> tuple[str, UnsavedWork] | None:
    """A draft left by a closed terminal, if there is one and the user wants it."""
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
        return found
    if answer is _Recovery.DISCARD:
        drafts.discard(name)
    drafts.release(name)
    return None
