"""The player's keys and clicks, as turns of the one snake of a run."""

from snake_tui.controls.phases import Phase
from snake_tui.controls.steering import Side, Steer, way_toward
from snake_tui.engine import Cell, Direction
from snake_tui.ui.kit.keys import passes
from snake_tui.ui.pages.live import LivePage

SEAT = 0


class RunSteering:
    """Queues the player's turns on a page, and sets a waiting snake off with the first."""

    def __init__(self, page: LivePage) -> None:
        self._page = page
        self.is_key_stale = False  # Whether the last key was meant for a snake that has died.

    @property
    def _heading(self) -> Direction:
        return self._page.world.contestants[SEAT].snake.heading

    @property
    def _is_waiting(self) -> bool:
        return self._page.phases.phase is Phase.WAITING

    def steer(self, turn: Steer) -> None:
        page, is_waiting = self._page, self._is_waiting
        if is_waiting and not self._may_set_off(turn):
            return
        if page.phases.takes_turns:
            page.press(SEAT, turn)
        if is_waiting:
            page.phases.steer()
            page.tick()

    def go_straight(self) -> None:
        self.steer(self._heading)

    def steer_toward(self, cell: Cell) -> None:
        head = self._page.arena.board.followed_cell
        if way := way_toward(cell, head, None if self._is_waiting else self._heading):
            self.is_key_stale = False
            self.steer(way)

    def notice(self, key: str, *, follows_a_death: bool) -> None:
        """Look at a key before any binding has it."""
        page = self._page
        # After a death that leads straight to a new try, a key still held must not start it.
        self.is_key_stale = follows_a_death and not passes(page.guard, key, page.keys)
        for side in Side:  # These have no keys by default, so they cannot be bindings.
            if key in page.keys[side] and page.is_active:
                page.call_later(self.steer, side)

    def _may_set_off(self, turn: Steer) -> bool:
        is_backwards = turn is self._heading.opposite and not self._page.may_set_off_backward
        return not (is_backwards or self._page.context.is_too_small or self.is_key_stale)
