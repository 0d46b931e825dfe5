"""The games of a file or a folder that has several."""

from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from snake_tui.matches.history import History
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.kit import words
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.menu import Menu
from snake_tui.ui.kit.widgets.panel import titled
from snake_tui.ui.look import snakes
from snake_tui.ui.pages.page import Page
from snake_tui.ui.versus.preview import ArenaPreview

FILE_COLUMNS = 24


class GameList(Page[None]):
    CSS_PATH = sheets("versus")
    AUTO_FOCUS = "Menu"
    heading = tr_noop("Replay")

    def __init__(self, games: list[History]) -> None:
        super().__init__()
        self._games = games
        self._picture = ArenaPreview()

    def content(self) -> ComposeResult:
        menu = Menu(browse=True)
        menu.set_options(_row(number, game) for number, game in enumerate(self._games, 1))
        menu.highlighted = 0
        with Horizontal(classes="row"):
            yield titled(menu, tr("Games"))
            yield self._picture

    def on_option_list_option_highlighted(self, event: Menu.OptionHighlighted) -> None:
        """Show how the game ended."""
        game = self._games[event.option_index]
        world, seats = game.moment_at(game.length).world, game.lineup.seats
        looks = snakes.for_seats([seat.kind for seat in seats])
        self._picture.show(world, looks, tr("Turn {turn}", turn=world.tick))

    def on_option_list_option_selected(self, event: Menu.OptionSelected) -> None:
        self.go(routes.MATCH_REPLAY(self._games[event.option_index]))


def _row(number: int, game: History) -> Content:
    joined = f" +{len(game.other_sources)}" if game.other_sources else ""
    file = words.fitted(printable(Path(game.source).name), FILE_COLUMNS - len(joined)) + joined
    names = ", ".join(seat.title for seat in game.lineup.seats)
    return Content.assemble(f"{number:>3}  ", (file, "bold"), f"  {names}")
