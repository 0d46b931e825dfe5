"""Every pack as a trail of stages, with the stars earned on each."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rich.cells import cell_len
from textual import events
from textual.binding import Binding
from textual.geometry import clamp
from textual.message import Message

from snake_tui.levels import packs
from snake_tui.levels.packs import Pack
from snake_tui.levels.stage_words import PACKS
from snake_tui.play.modes.campaign import is_unlocked
from snake_tui.play.standing import Clear
from snake_tui.translation import tr_noop
from snake_tui.ui.kit import words
from snake_tui.ui.kit.context import UsesContext
from snake_tui.ui.kit.keys import bind, spellings
from snake_tui.ui.kit.look.kinds import Kind
from snake_tui.ui.kit.look.skin import Line
from snake_tui.ui.kit.widgets.lines import BOLD, DIM, PLAIN, REVERSE, Lines

PER_ROW, STEP = 8, 4


class Trail(NamedTuple):
    """A pack, and its clears by the number of the stage."""

    pack: Pack
    clears: dict[int, Clear]

    def is_open(self, stage: int) -> bool:
        return self.pack.name not in PACKS or is_unlocked(self.clears, stage)

    @property
    def next_stage(self) -> int | None:
        return next((n for n in range(1, len(self.pack.levels) + 1) if n not in self.clears), None)


class PackMap(UsesContext, Lines, can_focus=True):
    BINDINGS = [
        Binding(spellings("left", "a", "h"), "move(-1, 0)", show=False),
        Binding(spellings("up", "w", "k"), "move(0, -1)", show=False),
        Binding(spellings("down", "s", "j"), "move(0, 1)", show=False),
        Binding(spellings("right", "d", "l"), "move(1, 0)", tr_noop("Move"), key_display="←↑↓→"),
        Binding("home", f"move(-{PER_ROW}, 0)", show=False),
        bind("enter", "screen.play", tr_noop("Play")),
        Binding("space", "screen.play", show=False),
    ]

    @dataclass
    class Moved(Message):
        pass

    def __init__(self, trails: Sequence[Trail]) -> None:
        super().__init__()
        self.trails = trails
        # Each row of stages: the index of its trail, and the numbers in it.
        self._rows = [
            (index, range(first, min(first + PER_ROW, len(trail.pack.levels) + 1)))
            for index, trail in enumerate(trails)
            for first in range(1, len(trail.pack.levels) + 1, PER_ROW)
        ]
        self._row = self._column = 0
        self._row_at: dict[int, int] = {}

    @property
    def chosen(self) -> tuple[Trail, int]:
        index, stages = self._rows[self._row]
        return self.trails[index], stages[self._column]

    def lead_on(self, first_trail: int = 0) -> None:
        """To the first stage from that trail on that has not been cleared."""
        index = next(
            (n for n, it in enumerate(self.trails) if n >= first_trail and it.next_stage),
            first_trail,
        )
        stage = self.trails[index].next_stage or 1
        row = next(
            n for n, (its, stages) in enumerate(self._rows) if its == index and stage in stages
        )
        self._choose(row, (stage - 1) % PER_ROW)

    def action_move(self, across: int, down: int) -> None:
        self._choose(self._row + down, self._column + across)

    async def on_click(self, event: events.Click) -> None:
        if (row := self._row_at.get(event.y)) is None or event.x // STEP >= len(self._rows[row][1]):
            return
        if (row, event.x // STEP) == (self._row, self._column):
            await self.run_action("screen.play")
        self._choose(row, event.x // STEP)

    def on_mouse_scroll_down(self) -> None:
        self.action_move(0, 1)

    def on_mouse_scroll_up(self) -> None:
        self.action_move(0, -1)

    def on_resize(self) -> None:
        self.draw()

    def draw(self) -> None:
        lines: list[Line] = []
        tops = []
        for row, (index, stages) in enumerate(self._rows):
            trail = self.trails[index]
            if stages.start == 1:
                lines += [*[()] * bool(lines), self._heading(trail)]
            tops.append(len(lines))
            lines += self._stage_lines(trail, stages, self._column if row == self._row else -1)
        height = self.size.height
        first = clamp(tops[self._row] - height // 2, 0, max(0, len(lines) - height))
        self._row_at = {top + n - first: row for row, top in enumerate(tops) for n in (0, 1)}
        self.show_lines(lines[first:])

    def _choose(self, row: int, column: int) -> None:
        self._row = clamp(row, 0, len(self._rows) - 1)
        self._column = clamp(column, 0, len(self._rows[self._row][1]) - 1)
        self.draw()
        self.post_message(self.Moved())

    def _heading(self, trail: Trail) -> Line:
        skin = self.context.skin.in_scenery(trail.pack.name)
        earned = sum(clear.stars for clear in trail.clears.values())
        stars = f"★ {earned}/{3 * len(trail.pack.levels)}"
        title = words.fitted(
            packs.pack_title(trail.pack.name), PER_ROW * STEP - 4 - cell_len(stars)
        )
        return ("██ ", skin.ink(Kind.WALL)), (title, BOLD), (stars, PLAIN)

    def _stage_lines(self, trail: Trail, stages: range, chosen: int) -> list[Line]:
        skin = self.context.skin
        numbers: Line = ()
        stars: Line = ()
        for column, stage in enumerate(stages):
            clear, is_open = trail.clears.get(stage), trail.is_open(stage)
            style = BOLD + skin.ink(Kind.BODY) if clear else BOLD if is_open else DIM
            link = "" if stage == stages[-1] else "━" if clear else "·"
            numbers += (
                (f"{stage:^3}", style + REVERSE if column == chosen else style),
                (link, style),
            )
            mark = words.stars(clear.stars if clear else 0) if is_open else ""
            stars += ((mark.ljust(STEP), skin.ink(Kind.GOLDEN) if clear else DIM),)
        return [numbers, stars]
