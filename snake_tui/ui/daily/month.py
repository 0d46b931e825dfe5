"""A month of Dailies, with the stars earned on each."""

from calendar import Calendar
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta

from textual import events
from textual.binding import Binding
from textual.message import Message

from snake_tui.translation import tr, tr_noop
from snake_tui.ui.kit.context import UsesContext
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.widgets.lines import BOLD, DIM, PLAIN, REVERSE, Lines
from snake_tui.ui.kit.words import centred, right
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.skin import Line

DAY_COLUMNS, HEADING_ROWS = 4, 2
_MARKS = "·+☆★"  # For a day that was played, by its stars.
EARLIEST = date(2000, 1, 1)


class Month(UsesContext, Lines, can_focus=True):
    BINDINGS = [
        Binding("left", "move(-1)", show=False),
        Binding("up", "move(-7)", show=False),
        Binding("down", "move(7)", show=False),
        Binding("right", "move(1)", tr_noop("Day"), key_display="←↑↓→"),
        bind("enter", "screen.play", tr_noop("Play")),
        Binding("space", "screen.play", show=False),
    ]

    @dataclass
    class Moved(Message):
        pass

    def __init__(self, today: date) -> None:
        super().__init__()
        self.today = self.day = today
        self._stars: Mapping[date, int] = {}

    @property
    def _weeks(self) -> list[list[date]]:
        return Calendar().monthdatescalendar(self.day.year, self.day.month)

    def set_today(self, today: date) -> None:
        """Whoever was looking at the last Daily now looks at the new one."""
        if self.day == self.today or self.day > today:
            self.day = today
        self.today = today

    def show_stars(self, stars: Mapping[date, int]) -> None:
        self._stars = stars
        self._draw()

    def action_move(self, days: int) -> None:
        self._choose(self.day + timedelta(days))

    async def on_click(self, event: events.Click) -> None:
        row, column = event.y - HEADING_ROWS, min(6, event.x // DAY_COLUMNS)
        if event.y == 0:  # The arrows beside the month's name.
            first = self.day.replace(day=1)
            self._choose(
                first - timedelta(1) if column < 3 else (first + timedelta(31)).replace(day=1)
            )
        elif 0 <= row < len(self._weeks) and self._weeks[row][column] == self.day:
            await self.run_action("screen.play")
        elif 0 <= row < len(self._weeks):
            self._choose(self._weeks[row][column])

    def _choose(self, day: date) -> None:
        if (day := max(EARLIEST, min(day, self.today))) != self.day:
            self.day = day
            self._draw()
            self.post_message(self.Moved())

    def _draw(self) -> None:
        names = "".join(right(name, 3) + " " for name in tr("Mo Tu We Th Fr Sa Su").split())
        month = centred(self.day.isoformat()[:7], 7 * DAY_COLUMNS - 5)
        lines: list[Line] = [((f" ◄{month}►", BOLD),), ((names, DIM),)]
        lines += (sum(map(self._day, week), ()) for week in self._weeks)
        self.show_lines(lines)

    def _day(self, day: date) -> Line:
        """Its number, and a mark for its stars if it has been played."""
        if day.month != self.day.month:
            return ((" " * DAY_COLUMNS, PLAIN),)
        style = BOLD + REVERSE if day == self.day else DIM if day > self.today else PLAIN
        mark = _MARKS[self._stars[day]] if day in self._stars else " "
        return (f"{day.day:>3}", style), (mark, self.context.skin.ink(Kind.GOLDEN))
