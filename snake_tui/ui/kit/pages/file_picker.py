"""Choosing a file, by its path or from a tree. An error is shown in place."""

import os
import shlex
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from textual.app import ComposeResult
from textual.widgets import DirectoryTree, Input, Static

from snake_tui.errors import InputError
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.pages.page import Page
from snake_tui.ui.kit.styles import sheets

T = TypeVar("T")


class _Tree(DirectoryTree):
    ICON_NODE, ICON_NODE_EXPANDED, ICON_FILE = "► ", "▼ ", "  "
    BINDINGS = [bind("enter", "select_cursor", tr_noop("Open"))]

    def filter_paths(self, paths: Iterable[Path]) -> Iterable[Path]:
        return [path for path in paths if path.name[0] != "." and printable(path.name) == path.name]


class _PathInput(Input):
    BINDINGS = [
        bind("enter", "submit", tr_noop("Open")),
        bind("down", "app.focus_next", tr_noop("Browse")),
    ]


class FilePicker(Page[T]):
    """Gives what `read` made of the file. `title` is marked with `tr_noop`."""

    CSS_PATH = sheets("kit/form")
    DEFAULT_CLASSES = "-form"
    AUTO_FOCUS = "Input"
    BINDINGS = [bind("backspace", "parent", tr_noop("Parent folder"))]

    def __init__(self, title: str, read: Callable[[Path], T], folder: Path | None = None) -> None:
        super().__init__()
        self.heading = title
        self._read = read
        self._folder = folder
        self._tree = _Tree(Path.cwd())

    def content(self) -> ComposeResult:
        yield _PathInput(
            placeholder=tr("Type a path, or pick a file below"), compact=True, id="path"
        )
        yield Static(id="error", markup=False)
        yield self._tree

    def on_mount(self) -> None:
        if self._folder:
            self.load(partial(_as_folder, self._folder), self._browse)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.load(partial(_meant, Path(self._tree.path), event.value.strip()), self._open)

    def on_directory_tree_file_selected(self, event: DirectoryTree.FileSelected) -> None:
        self._open(event.path)

    def action_parent(self) -> None:
        self._open(Path(self._tree.path).parent)

    def _open(self, path: Path) -> None:
        def browse_or_read(folder: Path | None) -> None:
            if folder:
                self._browse(folder)
                self._tree.focus()
            else:
                self.load(partial(self._read, path), self.close, self._show_error)

        self.load(partial(_as_folder, path), browse_or_read)

    def _browse(self, folder: Path | None) -> None:
        if folder:
            self._tree.path = folder

    def _show_error(self, error: InputError) -> None:
        self.query_one("#error", Static).update(printable(str(error)))


def _meant(folder: Path, typed: str) -> Path:
    """A file dragged onto a terminal arrives as a shell would need it: in quotes, or escaped."""
    spellings = [typed.strip("\"'"), typed]
    if sys.platform != "win32":
        with suppress(ValueError):
            spellings.append(" ".join(shlex.split(typed)))
    paths = [folder / os.path.expanduser(each) for each in spellings]  # noqa: PTH111 (never raises)
    return next(filter(os.path.lexists, paths), paths[0])


def _as_folder(path: Path) -> Path | None:
    is_folder = os.path.isdir(path)  # noqa: PTH112 (never raises)
    return path.resolve() if is_folder and printable(str(path)) == str(path) else None
