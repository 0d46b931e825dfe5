"""One instance of the problem. Its cells are (row, column) from 1; the engine's are (x, y)."""

from dataclasses import dataclass

from snake_tui.engine import AppleKind, Cell, Direction, Game, Level, Status
from snake_tui.runs.modes.custom import CUSTOM
from snake_tui.runs.record import LETTER_OF, NO_KEY, TURN_OF, Record
from snake_tui.runs.setup import Setup
from snake_tui.system.progress import Report, reported

SECOND_MS = 1000


@dataclass(frozen=True)
class Puzzle:
    """One input. `turns` maps each second, in order, to the turn made after it: `L` or `D`."""

    size: int
    apples: tuple[tuple[int, int], ...]
    turns: dict[int, str]

    @property
    def text(self) -> str:
        """The input as the judge would give it."""
        apples, turns = self.apples, self.turns.items()
        lines = [(self.size,), (len(apples),), *apples, (len(turns),), *turns]
        return "".join(" ".join(map(str, line)) + "\n" for line in lines)

    def record(self) -> Record:
        level = Level(
            name="Puzzle",
            width=self.size,
            height=self.size,
            snake=((0, 0),),
            drawn_apples=tuple(((c - 1, r - 1), AppleKind.GROWTH) for r, c in self.apples),
            tick_ms=SECOND_MS,
            solid_tail=True,
            fill_wins=False,
        )
        # A turn after second X is the key that the engine takes at the start of tick X + 1.
        moves, heading, ticks = [], level.heading, 0
        for second, letter in self.turns.items():
            heading = turned(heading, letter)
            moves.append(NO_KEY * (second - ticks) + LETTER_OF[heading])
            ticks = second + 1
        # With no turns left, a wall is at most one board away.
        moves.append(NO_KEY * self.size)
        return Record(Setup(CUSTOM, (level,), seed=0), "".join(moves))

    def solve(self, report: Report | None = None) -> int:
        """The second on which the game ends."""
        record = self.record()
        game = Game(record.setup.levels[0])
        for letter in reported(record.moves, len(record.moves), report):
            game.play(TURN_OF[letter])
            if game.cause:
                break
        return game.tick

    def turn_after(self, game: Game) -> str | None:
        """The turn that follows the second just played, if the snake lived to make it."""
        return self.turns.get(game.tick) if game.status is Status.PLAYING else None

    def heading_after(self, game: Game) -> Direction:
        letter = self.turn_after(game)
        return turned(game.snake.heading, letter) if letter else game.snake.heading


def turned(heading: Direction, letter: str) -> Direction:
    return heading.counter_clockwise if letter == "L" else heading.clockwise


def row_and_column(cell: Cell) -> tuple[int, int]:
    return cell[1] + 1, cell[0] + 1
