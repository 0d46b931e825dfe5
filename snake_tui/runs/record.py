"""The one record of a run. Saved games, replays, ghosts and rewind are all made from it."""

from dataclasses import dataclass

from snake_tui.engine import Direction
from snake_tui.runs.run import Run
from snake_tui.runs.setup import Setup
from snake_tui.system.progress import Report, reported

NO_KEY = "."
LETTER_OF: dict[Direction | None, str] = {None: NO_KEY} | {way: way.name[0] for way in Direction}
TURN_OF = {letter: turn for turn, letter in LETTER_OF.items()}


@dataclass(frozen=True)
class Record:
    """A setup and its `moves`, one letter for each tick: U, D, L, R, or a dot for no key."""

    setup: Setup
    moves: str

    def play(self, report: Report | None = None) -> Run:
        """The run after the last move, or where it ended if that came sooner."""
        run = Run(self.setup)
        for letter in reported(self.moves, len(self.moves), report):
            if run.is_over:
                break
            run.step(TURN_OF[letter])
        return run
