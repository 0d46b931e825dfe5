"""Choosing a built-in stage to copy, and a pack to move a level into."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets.option_list import Option

from snake_tui.engine import Level
from snake_tui.levels import packs
from snake_tui.levels.stage_words import PACKS
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.editor.widgets.level_panel import LevelPanel
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.menu import Menu
from snake_tui.ui.kit.widgets.panel import titled
from snake_tui.ui.pages.dialog import Dialog
from snake_tui.ui.pages.page import Page

NEW_PACK = "/"  # No folder has this name.


class StagePicker(Page[Level]):
    CSS_PATH = sheets("kit/browser", "editor")
    AUTO_FOCUS = "Menu"
    heading = tr_noop("Start from a stage")

    def __init__(self) -> None:
        super().__init__()
        self._menu, self._panel = Menu(browse=True), LevelPanel()

    def content(self) -> ComposeResult:
        for name, pack in PACKS.items():
            self._menu.add_option(Option(Content.styled(tr(pack.title), "bold"), disabled=True))
            for number, stage in enumerate(pack.stages, 1):
                label = f"{number:>2} {tr(stage.name)}"
                self._menu.add_option(Option(label, f"{name} {number}"))
        with Horizontal(classes="row browser"):
            yield titled(self._menu, tr("Stages")).add_class("chooser", "-flush")
            yield self._panel

    def on_mount(self) -> None:
        self._menu.highlighted = 1

    def on_option_list_option_highlighted(self, event: Menu.OptionHighlighted) -> None:
        level = _stage_of(event.option)
        self._panel.show_level(level, title=tr(level.name))

    def on_option_list_option_selected(self, event: Menu.OptionSelected) -> None:
        self.close(_stage_of(event.option))


def _stage_of(option: Option) -> Level:
    name, number = str(option.id).split()
    return packs.builtin_level(name, int(number))


class PackPicker(Dialog[str]):
    """It gives one of `names`, or `NEW_PACK`."""

    CSS_PATH = sheets("kit/dialog", "editor")
    AUTO_FOCUS = "Menu"

    def __init__(self, names: Sequence[str]) -> None:
        super().__init__(tr("Move it into a pack"))
        self._names = names

    def extras(self) -> ComposeResult:
        menu = Menu().add_options(map(printable, self._names))
        menu.add_option(Content.assemble(("N  ", "bold"), tr("A new pack")))
        menu.highlighted = 0
        yield menu

    def result_for(self, key: str) -> str | None:
        return NEW_PACK if key == "n" else None

    def on_option_list_option_selected(self, event: Menu.OptionSelected) -> None:
        self.close([*self._names, NEW_PACK][event.option_index])
