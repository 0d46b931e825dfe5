"""Handing the player something to keep or to send: as a file, and through the clipboard."""

from collections.abc import Callable
from pathlib import Path

from snake_tui.formats.replay_file import dump_replay
from snake_tui.runs.record import Record
from snake_tui.system.files import save_file, unused_path
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.kit.context import UsesContext

_Teller = Callable[[str], object]


def export_replay(widget: UsesContext, record: Record, name: str) -> None:
    export(widget, f"{record.setup.title} {name}", lambda: dump_replay(record, name))


def export(widget: UsesContext, title: str, make_text: Callable[[], str]) -> None:
    folder, news = widget.context.places.replays, tr_noop("Saved the replay as {path}")
    _save(widget, folder, f"{title}.json", make_text, news)


def keep(widget: UsesContext, text: str, file_name: str, folder: Path) -> None:
    _save(widget, folder, file_name, lambda: text, tr_noop("Saved as {path}"))


def copy(
    widget: UsesContext,
    text: str,
    file_name: str,
    folder: Path | None = None,
    tell: _Teller | None = None,
) -> None:
    """A terminal may refuse the clipboard and does not say so. Hence there is a file too."""
    context = widget.context
    context.copy(text)
    if not context.can_take_files:
        (tell or context.inform)(tr("Copied, if your terminal allows that."))
        return
    news = tr_noop("Saved as {path}, and copied if your terminal allows that.")
    _save(widget, folder or context.places.copied, file_name, lambda: text, news, tell)


def _save(
    widget: UsesContext,
    folder: Path,
    file_name: str,
    make_text: Callable[[], str],
    news: str,
    tell: _Teller | None = None,
) -> None:
    title, dot, suffix = file_name.rpartition(".")

    def save() -> tuple[Path, str]:
        text = make_text()
        return save_file(unused_path(folder, title, dot + suffix), text), text

    context = widget.context
    widget.load(
        save,
        lambda saved: (tell or context.inform)(tr(news, path=printable(context.hand_over(*saved)))),
    )
