"""The games of a file or a folder that has several."""

from pathlib import Path

from textual.app import ComposeResult
from textual.content import Content

from snake_tui.matches.history import History
from snake_tui.text import printable
from snake_tui.translation import tr, tr_n, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.kit import words
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.menu import Menu
from snake_tui.ui.pages.page import Page


class GameList(Page[None]):
    CSS_PATH = sheets("versus")
    AUTO_FOCUS = "Menu"
    heading = tr_noop("Games")

    def __init__(self, games: list[History]) -> None:
        super().__init__()
        self._games = games

    def content(self) -> ComposeResult:
        menu = Menu()
        menu.set_options(_row(number, game) for number, game in enumerate(self._games, 1))
        menu.highlighted = 0
        yield menu

    def on_option_list_option_selected(self, event: Menu.OptionSelected) -> None:
        self.go(routes.MATCH_REPLAY(self._games[event.option_index]))


def _row(number: int, game: History) -> Content:
    joined = f" +{len(game.other_sources)}" if game.other_sources else ""
    file = words.fitted(printable(Path(game.source).name), 24 - len(joined)) + joined
    extent = tr_n("{count:,} turn", "{count:,} turns", game.length)
    if not game.length:
        extent = tr("Turn {turn}", turn=game.moment.world.tick)
    turns = words.right(extent, 11)
    names = ", ".join(seat.title for seat in game.lineup.seats)
    return Content.assemble(f"{number:>4}  ", (file, "bold"), f"{turns}  {names}")
