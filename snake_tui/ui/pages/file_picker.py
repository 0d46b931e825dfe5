"""Choosing a file, by its path or from a list. An error is shown in place. Guests get none."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Input, Static

from snake_tui.errors import InputError
from snake_tui.system.files import list_folder
from snake_tui.system.processes.native import native
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.menu import Menu
from snake_tui.ui.kit.widgets.panel import retitle, titled
from snake_tui.ui.pages.page import Page

T = TypeVar("T")


class _Listing(NamedTuple):
    folder: Path
    names: list[str]


class _PathInput(Input):
    BINDINGS = [
        bind("enter", "submit", tr_noop("Open")),
        bind("down", "app.focus_next", tr_noop("Browse")),
    ]


class FilePicker(Page[T]):
    """A screen that gives what `read` makes of a chosen file. `title` is marked with `tr_noop`."""

    CSS_PATH = sheets("kit/form")
    AUTO_FOCUS = "Input"
    BINDINGS = [bind("backspace", "parent", tr_noop("Parent folder"))]

    def __init__(self, title: str, read: Callable[[Path], T], folder: Path | None = None) -> None:
        super().__init__()
        self.heading = title
        self._read = read
        self._listing = _Listing(folder or Path(), [])
        # Not Textual's DirectoryTree, which hangs the app if that ends while a folder is loading.
        self._menu = Menu()

    def content(self) -> ComposeResult:
        with titled(Vertical(id="path"), tr("Path")):
            yield _PathInput(placeholder=tr("Type a path, or pick a file below"), compact=True)
            yield Static(id="error", markup=False)
        yield titled(self._menu)

    def on_mount(self) -> None:
        self.load(lambda: _list(self._listing.folder) or _list(Path()), self._browse)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.load(partial(_meant, self._listing.folder, event.value.strip()), self._open)

    def on_option_list_option_selected(self, event: Menu.OptionSelected) -> None:
        for name in self._listing.names[event.option_index : event.option_index + 1]:
            self._open(self._listing.folder / name)

    def action_parent(self) -> None:
        self._open(self._listing.folder.parent)

    def _open(self, path: Path) -> None:
        def browse_or_read(listing: _Listing | None) -> None:
            if listing:
                self._browse(listing)
                self._menu.focus()
            else:
                self.load(partial(self._read, path), self.close, self._show_error)

        self.load(partial(_list, path), browse_or_read)

    def _browse(self, listing: _Listing | None) -> None:
        if listing:
            self._listing = listing
            self._menu.set_options(map(printable, listing.names)).highlighted = 0
            folder = listing.folder
            retitle(self._menu, printable(folder.name or str(folder)), printable(str(folder)))

    def _show_error(self, error: InputError) -> None:
        message = self.query_one("#error", Static)
        message.update(printable(str(error)))
        message.display = True


def _meant(folder: Path, typed: str) -> Path:
    """A file dragged onto a terminal arrives as a shell would need it: in quotes, or escaped."""
    spellings = [typed.strip("\"'"), typed]
    with suppress(ValueError):
        spellings.append(" ".join(native.split_command(typed)))
    paths = [folder / spelling for spelling in map(os.path.expanduser, spellings)]
    return next(filter(os.path.lexists, paths), paths[0])


def _list(path: Path) -> _Listing | None:
    """The folders first. `None` for what is not a folder that can be read."""
    try:
        names = [_shown_name(entry) for entry in list_folder(path)]
    except InputError:
        return None
    names.sort(key=lambda name: (not name.endswith("/"), name.lower()))
    return _Listing(path.resolve(), ["../", *names])


def _shown_name(entry: os.DirEntry[str]) -> str:
    return f"{entry.name}/" if os.path.isdir(entry) else entry.name  # noqa: PTH112 (never raises)
