"""Saving a replay file from a screen."""

from pathlib import Path

from snake_tui.files import save_file, unused_path
from snake_tui.play.record import Record
from snake_tui.play.replay_file import dump_replay
from snake_tui.translation import tr
from snake_tui.ui.kit.context import UsesContext


def export_replay(widget: UsesContext, record: Record, name: str) -> None:
    context = widget.context

    def save() -> Path:
        path = unused_path(context.places.replays, f"{record.setup.title} {name}", ".json")
        return save_file(path, dump_replay(record, name))

    widget.load(save, lambda path: context.inform(tr("Saved the replay as {path}", path=path)))
