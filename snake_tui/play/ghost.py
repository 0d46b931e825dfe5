"""An earlier run, played again beside this one."""

from snake_tui.play.record import TURN_OF, Record


class Ghost:
    def __init__(self, record: Record, ticks: int) -> None:
        """It has already played so many `ticks`."""
        self._moves = record.moves
        self.run = Record(record.setup, record.moves[:ticks]).play()

    def step(self) -> None:
        if not self.run.is_over and self.run.ticks < len(self._moves):
            self.run.step(TURN_OF[self._moves[self.run.ticks]])
