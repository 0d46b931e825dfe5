"""Choosing a file, by its path or from a tree. An error is shown in place."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from textual.app import ComposeResult
from textual.widgets import DirectoryTree, Input, Static

from snake_tui.errors import InputError
from snake_tui.text import printable
from snake_tui.ui.keys import bind
from snake_tui.ui.screens.page import Page
from snake_tui.ui.styles import sheet

T = TypeVar("T")


class _Tree(DirectoryTree):
    ICON_NODE, ICON_NODE_EXPANDED, ICON_FILE = "► ", "▼ ", "  "
    BINDINGS = [bind("enter", "select_cursor", "Open")]

    def filter_paths(self, paths: Iterable[Path]) -> Iterable[Path]:
        return [path for path in paths if path.name[0] != "." and printable(path.name) == path.name]


class _PathInput(Input):
    BINDINGS = [bind("enter", "submit", "Open"), bind("down", "app.focus_next", "Browse")]


class FilePicker(Page[T]):
    """Gives what `load` made of the file."""

    CSS_PATH = sheet("forms")
    AUTO_FOCUS = "Input"
    BINDINGS = [bind("backspace", "parent", "Parent folder")]

    def __init__(self, title: str, load: Callable[[Path], T], folder: Path | None = None) -> None:
        super().__init__()
        self.heading = title
        self._load = load
        self._tree = _Tree(folder if folder and folder.is_dir() else Path.cwd())

    def content(self) -> ComposeResult:
        yield _PathInput(placeholder="Type a path, or pick a file below", compact=True, id="path")
        yield Static(id="error", markup=False)
        yield self._tree

    def on_input_submitted(self, event: Input.Submitted) -> None:
        # A file dragged onto a terminal arrives in quotes.
        typed = os.path.expanduser(event.value.strip().strip("\"'"))  # noqa: PTH111 (never raises)
        self._open(Path(self._tree.path) / typed)

    def on_directory_tree_file_selected(self, event: DirectoryTree.FileSelected) -> None:
        self._open(event.path)

    def action_parent(self) -> None:
        self._open(Path(self._tree.path).parent)

    def _open(self, path: Path) -> None:
        if os.path.isdir(path) and printable(str(path)) == str(path):  # noqa: PTH112 (never raises)
            self._tree.path = path.resolve()
            self._tree.focus()
            return
        try:
            self.close(self._load(path))
        except InputError as error:
            self.query_one("#error", Static).update(printable(str(error)))
