"""The pieces, the keys and the rules of the game in play, on one screen."""

from collections.abc import Mapping

from textual.app import ComposeResult
from textual.widgets import Static

from snake_tui.translation import tr, tr_noop
from snake_tui.ui.board.guide import Guide
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.glossary import Glossary, GlossaryRow, Term
from snake_tui.ui.kit.widgets.overflow import Overflow
from snake_tui.ui.kit.widgets.panel import titled
from snake_tui.ui.pages.page import Page


class HelpScreen(Page[None]):
    CSS_PATH = sheets("help")
    heading = tr_noop("Help")

    def __init__(self, guide: Guide) -> None:
        super().__init__()
        self._guide = guide

    def beside_heading(self) -> ComposeResult:
        yield Static(self._guide.title, classes="note", markup=False)

    def content(self) -> ComposeResult:
        guide = self._guide
        skin = self.context.skin.changed(scenery=guide.scenery)
        pieces = [
            Term(name, meaning, skin.picture(tile, guide.cell_size))
            for tile, name, meaning in guide.pieces
        ]
        keys = _terms({**guide.keys, tr("Quit"): "Ctrl+C"})
        rules = Glossary(_terms(guide.rules), _terms(guide.finer_points))
        with Overflow():
            with GlossaryRow():
                yield titled(Glossary(pieces), tr("Legend"))
                yield titled(Glossary(keys, id="keys"), tr("Keys"))
            with GlossaryRow():
                yield titled(rules, tr("Rules"))


def _terms(meanings: Mapping[str, str]) -> list[Term]:
    return [Term(name, meaning) for name, meaning in meanings.items()]
