"""The title's Help, which says what each line of its menu is for."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.widgets import Static

from snake_tui.translation import tr, tr_noop
from snake_tui.ui.home.entries import MenuLine, PlayerProgress, first_page, more_page
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.glossary import Glossary, GlossaryRow, Term
from snake_tui.ui.kit.widgets.overflow import Overflow
from snake_tui.ui.kit.widgets.panel import titled
from snake_tui.ui.pages.page import Page


class TitleHelp(Page[None]):
    CSS_PATH = sheets("help")
    heading = tr_noop("Help")

    def beside_heading(self) -> ComposeResult:
        yield Static(tr("In a game, pause and press ? for its rules"), classes="note", markup=False)

    def content(self) -> ComposeResult:
        play = MenuLine(tr("Play"), tr("Next mission, or last run"), None)
        first = first_page(PlayerProgress(play), is_linked=self.context.link is not None)
        with Overflow(), GlossaryRow():
            yield titled(Glossary(_explained(first)), tr("Menu"))
            yield titled(Glossary(_explained(more_page())), tr("More"))


def _explained(entries: Sequence[MenuLine]) -> list[Term]:
    return [Term(entry.name, entry.about) for entry in entries if entry.about]
