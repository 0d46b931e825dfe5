"""What happened in a second, as a line to diff and as a sentence to read."""

from collections.abc import Iterator

from snake_tui.engine import Cause, Game, Step
from snake_tui.play.record import TURN_OF
from snake_tui.puzzle.problem import Puzzle, row_and_column

SIDE_OF = {"L": "left", "D": "right"}


def trace(puzzle: Puzzle) -> Iterator[str]:
    """A line for each second: the state once that second, and any turn after it, is done."""
    record = puzzle.record()
    game = Game(record.setup.levels[0])
    for letter in record.moves:
        step = game.step(TURN_OF[letter])
        events = ["ate"] if step.ate else []
        if turn := puzzle.turn_after(game):
            events.append(f"turned {SIDE_OF[turn]}")
        if game.fatal_cell:
            obstacle = "wall" if step.cause is Cause.WALL else "body"
            events.append(f"hit {obstacle} at {row_and_column(game.fatal_cell)}")
        state = f"{row_and_column(game.snake.head)} {puzzle.heading_after(game)} {len(game.snake)}"
        yield f"{game.tick} {state} {', '.join(events) or 'moved'}"
        if step.cause:
            return


def sentence(puzzle: Puzzle, game: Game, step: Step) -> str:
    if game.tick == 0:
        return "Second 0: the snake waits at (1, 1), facing right"
    if game.fatal_cell:
        obstacle = "the wall"
        if step.cause is Cause.SELF:
            obstacle = "its own tail" if game.fatal_cell == game.snake.tail else "its own body"
        place = row_and_column(game.fatal_cell)
        return f"Second {game.tick}: hit {obstacle} at {place}. The answer is {game.tick}"
    words = f"Second {game.tick}: moved to {row_and_column(game.snake.head)}"
    if step.ate:
        words += " and ate an apple"
    if turn := puzzle.turn_after(game):
        words += f", then turned {SIDE_OF[turn]}"
    return words
