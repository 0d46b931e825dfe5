"""What happened in a second, as a line to diff and as a sentence to read."""

from collections.abc import Iterator

from snake_tui.engine import Cause, Game
from snake_tui.puzzle.problem import Puzzle, row_and_column
from snake_tui.runs.record import TURN_OF
from snake_tui.translation import tr, tr_noop

SIDE_OF = {"L": "left", "D": "right"}

# By whether an apple was eaten, and the turn made.
_MOVES = {
    (False, None): tr_noop("Second {second}: moved to {cell}"),
    (False, "L"): tr_noop("Second {second}: moved to {cell}, then turned left"),
    (False, "D"): tr_noop("Second {second}: moved to {cell}, then turned right"),
    (True, None): tr_noop("Second {second}: moved to {cell} and ate an apple"),
    (True, "L"): tr_noop("Second {second}: moved to {cell} and ate an apple, then turned left"),
    (True, "D"): tr_noop("Second {second}: moved to {cell} and ate an apple, then turned right"),
}


def trace(puzzle: Puzzle) -> Iterator[str]:
    """A line for each second: the state once that second, and any turn after it, is done."""
    record = puzzle.record()
    game = Game(record.setup.levels[0])
    for letter in record.moves:
        tick = game.play(TURN_OF[letter])
        events = ["ate"] if tick.meal else []
        if turn := puzzle.turn_after(game):
            events.append(f"turned {SIDE_OF[turn]}")
        if game.fatal_cell:
            obstacle = "wall" if game.cause is Cause.WALL else "body"
            events.append(f"hit {obstacle} at {row_and_column(game.fatal_cell)}")
        state = f"{row_and_column(game.snake.head)} {puzzle.heading_after(game)} {len(game.snake)}"
        yield f"{game.tick} {state} {', '.join(events) or 'moved'}"
        if game.cause:
            return


def sentence(puzzle: Puzzle, game: Game) -> str:
    if game.tick == 0:
        return tr("Second 0: the snake waits at (1, 1), facing right")
    if game.fatal_cell is None:
        words = _MOVES[game.world.latest.meal is not None, puzzle.turn_after(game)]
    elif game.cause is not Cause.SELF:
        words = tr_noop("Second {second}: hit the wall at {cell}. The answer is {second}")
    elif game.fatal_cell == game.snake.tail:
        words = tr_noop("Second {second}: hit its own tail at {cell}. The answer is {second}")
    else:
        words = tr_noop("Second {second}: hit its own body at {cell}. The answer is {second}")
    return tr(words, second=game.tick, cell=row_and_column(game.fatal_cell or game.snake.head))
