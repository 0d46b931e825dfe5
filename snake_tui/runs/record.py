"""The one record of a run. Saved games, replays, ghosts and rewind are all made from it."""

from dataclasses import dataclass

from snake_tui.engine import Direction
from snake_tui.engine.game import Action, Move
from snake_tui.runs.run import Run
from snake_tui.runs.setup import Setup
from snake_tui.system.progress import Report, reported

NO_KEY, ACTION = ".", "A"
TURN_OF: dict[str, Direction | None] = {NO_KEY: None} | {way.name[0]: way for way in Direction}
MOVE_OF: dict[str, Move] = {**TURN_OF, ACTION: Action.KEY}
LETTER_OF = {move: letter for letter, move in MOVE_OF.items()}


@dataclass(frozen=True)
class Record:
    """A setup and its `moves`, one letter for each tick: U, D, L, R, A for the action, or a dot."""

    setup: Setup
    moves: str

    def play(self, report: Report | None = None) -> Run:
        """The run after the last move, or where it ended if that came sooner."""
        run = Run(self.setup)
        for letter in reported(self.moves, len(self.moves), report):
            if run.is_over:
                break
            run.step(MOVE_OF[letter])
        return run
