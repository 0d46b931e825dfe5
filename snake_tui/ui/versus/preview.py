"""The panel that shows where a match is played."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Vertical

from snake_tui.engine.world import World
from snake_tui.matches.titles import arena_title, rules_title
from snake_tui.ui.board.animated import WorldBoard
from snake_tui.ui.kit.widgets.panel import retitle, titled
from snake_tui.ui.look import scenery


class ArenaPreview(Vertical):
    def __init__(self) -> None:
        super().__init__(classes="-flush")
        self._board = WorldBoard()
        titled(self)

    def compose(self) -> ComposeResult:
        yield self._board

    def show(self, world: World, looks: Sequence[str], note: str = "") -> None:
        retitle(self, place_title(world), note)
        self._board.scenery, self._board.looks = scenery.of_arena(world.level.name), looks
        self._board.show_world(world)


def place_title(world: World) -> str:
    """The arena's name. Battlesnake's boards have none, so they go by their rules."""
    rules = world.rules
    return rules_title(rules.name) if rules.is_battlesnake else arena_title(world.level.name)
