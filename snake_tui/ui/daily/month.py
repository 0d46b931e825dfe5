"""A month of Dailies, with the stars earned on each."""

from calendar import Calendar
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta

from textual import events
from textual.binding import Binding
from textual.geometry import Size, clamp
from textual.message import Message

from snake_tui.runs import wording
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.kit.context import UsesContext
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.widgets.lines import BLANK, BOLD, DIM, PLAIN, Lines
from snake_tui.ui.kit.words import centred, right
from snake_tui.ui.look.skin import Line

HEADING_ROWS, STARS_A_DAY = 2, 3
_MARKS = "·+☆★"  # For a day that was played, by its stars, where they have no row of their own.
EARLIEST = date(2000, 1, 1)


class Month(UsesContext, Lines, can_focus=True):
    """A calendar that spreads out to fill its room."""

    COMPONENT_CLASSES = {"month--chosen", "month--stars"}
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

    @property
    def _day_size(self) -> Size:
        rows = (self.size.height - HEADING_ROWS) // len(self._weeks)
        return Size(max(3, self.size.width // 7), max(1, rows))

    @property
    def _margin(self) -> int:
        return self.size.width % 7 // 2

    def on_mount(self) -> None:
        self.context.looks_changed.subscribe(self, lambda _: self._draw())

    def on_resize(self) -> None:
        self._draw()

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
        x, y = event.offset - self.gutter.top_left
        row = (y - HEADING_ROWS) // self._day_size.height
        column = clamp((x - self._margin) // self._day_size.width, 0, 6)
        if y == 0:  # The arrows beside the month's name.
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
        columns, rows = self._day_size
        month = centred(self.day.isoformat()[:7], 6 * columns - 1)
        names = "".join(centred(name, columns) for name in tr("Mo Tu We Th Fr Sa Su").split())
        lines: list[Line] = [((centred(f"◄{month}►", 7 * columns), BOLD),), ((names, DIM),)]
        for week in self._weeks:
            days = [self._day(day) for day in week]
            lines += [BLANK] * (rows - len(days[0]))
            lines += (sum(parts, ()) for parts in zip(*days, strict=True))
        self.show_lines([((" " * self._margin, PLAIN), *line) for line in lines])

    def _day(self, day: date) -> list[Line]:
        """Its number, with its stars if it has been played: under it, or else as one mark."""
        columns, rows = self._day_size
        number, stars = right(str(day.day), 2), self._stars.get(day)
        if day.month != self.day.month:
            number, stars = "", None
        style = DIM if day > self.today else PLAIN
        gold = self.get_component_rich_style("month--stars", partial=True)
        if day == self.day:
            style = gold = self.get_component_rich_style("month--chosen")
        if rows == 1:
            mark = " " if stars is None else _MARKS[stars]
            return [((right(number, columns - 1), style), (mark, gold))]
        earned = "" if stars is None else wording.stars(stars, STARS_A_DAY)
        return [((centred(number, columns), style),), ((centred(earned, columns), gold),)]
