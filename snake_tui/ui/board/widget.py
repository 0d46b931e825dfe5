"""The one board widget: the game, previews, replays, the puzzle and the editor all draw on it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Self

from rich.segment import Segment
from textual import events
from textual.color import TRANSPARENT
from textual.geometry import Region, clamp
from textual.message import Message
from textual.strip import Strip
from textual.timer import Timer
from textual.widget import Widget

from snake_tui.engine import Cell
from snake_tui.ui.board.banner import Banner
from snake_tui.ui.board.scenes import Scene
from snake_tui.ui.kit.context import UsesContext
from snake_tui.ui.kit.output import ScreenPatch, as_text, coded
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.skin import Skin, Span
from snake_tui.ui.look.tiles import FLOOR, HALF, LARGE, NARROW, SQUARE, CellSize

PREVIEW_SIZES = (LARGE, SQUARE, HALF)
WHEEL_CELLS = 3
RETRY_S = 0.1


class Gesture(Enum):
    PRESS = auto()
    DRAG = auto()
    RELEASE = auto()


class Board(UsesContext, Widget):
    """A scene on screen, at the first of `cell_sizes` that fits, or scrolling at the last.

    `view` is the part of the map on show, in cells; `frame` is where it is drawn, in characters.
    """

    scenery = ""  # The world whose colours it has.
    has_plain_floor = False  # One that would be chequered has only the first of its two colours.

    @dataclass
    class Pointed(Message):
        cell: Cell
        gesture: Gesture
        button: int

    @dataclass
    class Overflowed(Message):
        """The lines of the banner for which the board has no room have changed."""

        lines: list[str]

    def __init__(
        self,
        scene: Scene | None = None,
        cell_sizes: Sequence[CellSize] = PREVIEW_SIZES,
        *,
        lookahead: float = 1 / 3,
        is_chequered: bool = False,
    ) -> None:
        self._rows: dict[int, Strip] = {}
        super().__init__()
        self.scene = scene
        self.cell_sizes = cell_sizes
        self.cell_size = NARROW
        self.view = self.frame = Region()
        self._lookahead, self._is_chequered = lookahead, is_chequered
        self._unsent: set[Region] = set()
        self.banner = Banner()
        self._retry: Timer | None = None
        self._widgets_over: list[Region] | None = None  # Found afresh after each layout.
        self._held_button = 0
        self._followed: object = None

    @property
    def is_focus_high(self) -> bool:
        """Whether it is in the upper half of the view, so that the lower may be covered."""
        return self.scene is not None and 2 * (self.scene.focus[1] - self.view.y) < self.view.height

    @property
    def followed_cell(self) -> Cell:
        return self.scene.focus if self.scene else (0, 0)

    @property
    def skin(self) -> Skin:
        return self.context.skin.changed(scenery=self.scenery)

    @property
    def shows_all(self) -> bool:
        return self.scene is not None and self.view.size == (self.scene.width, self.scene.height)

    def show(self, scene: Scene | None) -> None:
        self.scene = scene
        self.fit()

    def fit(self) -> None:
        if self.scene:
            left, top = self.gutter_size()
            columns, rows = max(0, self.size.width - left), max(0, self.size.height - top)
            whole = Region(0, 0, self.scene.width, self.scene.height)
            for size in self.cell_sizes:
                self.cell_size, room = size, Region(0, 0, *size.capacity(columns, rows))
                if room.contains_region(whole):
                    break
            self.view = room.intersection(whole).translate(self.view.offset)
            width, height = self.cell_size.measure(*self.view.size)
            self.frame = Region(
                left + (columns - width) // 2, top + (rows - height) // 2, width, height
            )
            self.pan(0, 0)
            self._follow()
            self._place_banner()
        self.refresh()

    def gutter_size(self) -> tuple[int, int]:
        """Columns and rows that a subclass keeps for itself, left of and above the map."""
        return 0, 0

    def redraw(self, cells: Iterable[Cell]) -> None:
        if not self.shows_all:
            self._follow()
        view, frame, (columns, rows, stack) = self.view, self.frame, self.cell_size
        for x, y in cells:
            if view.contains(x, y):
                at = frame.x + (x - view.x) * columns, frame.y + (y - view.y) * rows // stack
                self._unsent.add(Region(*at, columns, rows))
        output = self.context.output
        if self._unsent and output.write and self.screen.is_active:
            self._send(output.write)
        elif self._unsent:
            self.refresh(*self._unsent)
            self._unsent = set()

    def announce(self, *lines: str) -> None:
        """Lay a few words over the board, where they hide nothing; or none, to take them off."""
        if lines or self.banner.lines:
            self.banner.lines = lines
            self._place_banner()

    def pan(self, dx: int, dy: int) -> None:
        if self.scene:
            x, y, width, height = self.view
            x = clamp(x + dx, 0, self.scene.width - width)
            y = clamp(y + dy, 0, self.scene.height - height)
            if (x, y) != self.view.offset:
                self.view = Region(x, y, width, height)
                self.refresh()

    def cell_at(self, column: int, row: int) -> Cell:
        """The cell under a character, or the nearest one on show."""
        view, frame, (columns, rows, stack) = self.view, self.frame, self.cell_size
        x, y = (column - frame.x) // columns, (row - frame.y) * stack // rows
        return view.x + clamp(x, 0, view.width - 1), view.y + clamp(y, 0, view.height - 1)

    def refresh(self, *regions: Region, **options: bool) -> Self:
        if not regions:
            self._rows, self._unsent = {}, set()
        for region in regions:
            for y in region.line_range:
                self._rows.pop(y, None)
        return super().refresh(*regions, **options)

    def render_lines(self, crop: Region) -> list[Strip]:
        """The board has no border or padding, so it skips Textual's costly general case."""
        for y in crop.line_range:
            if y not in self._rows:
                strip = self.render_line(y)
                for line_filter in self.context.filters:
                    strip = strip.apply_filter(line_filter, TRANSPARENT)
                self._rows[y] = strip
        rows = [self._rows[y] for y in crop.line_range]
        return rows if crop.width == self.size.width else [r.crop(crop.x, crop.right) for r in rows]

    def render_line(self, y: int) -> Strip:
        frame, width = self.frame, self.size.width
        # A board that has shrunk is drawn once before it is fitted. Too long a line would
        # push its neighbours along, and they are not drawn again.
        if not self.scene or not frame.y <= y < frame.bottom or frame.right > width:
            return self.banner.over(Strip.blank(width, self.rich_style), y, self.rich_style)
        columns = range(self.view.x, self.view.right)
        segments = _merged(self._spans(self.scene, self._skins(), columns, y))
        if frame.width < width:
            before, after = " " * frame.x, " " * (width - frame.right)
            style = self.rich_style
            segments = [Segment(before, style), *segments, Segment(after, style)]
        strip = Strip(segments, width)
        return self.banner.over(strip, y, self.rich_style)

    def on_mount(self) -> None:
        self.context.looks_changed.subscribe(self, lambda _: self.refresh())
        layout_signal = self.screen.screen_layout_refresh_signal
        layout_signal.subscribe(self, self._forget_covers, immediate=True)

    def on_resize(self) -> None:
        self.fit()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        # The same press may have opened a dialog, from which a capture would keep the mouse.
        if self.scene and self.screen.is_active and self.frame.contains_point(event.offset):
            self._held_button = event.button
            self.capture_mouse()
            self.post_message(
                self.Pointed(self.cell_at(*event.offset), Gesture.PRESS, event.button)
            )

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self._held_button:
            self.post_message(
                self.Pointed(self.cell_at(*event.offset), Gesture.DRAG, self._held_button)
            )

    def on_mouse_up(self, event: events.MouseUp) -> None:
        button, self._held_button = self._held_button, 0
        if button:
            self.release_mouse()
            self.post_message(self.Pointed(self.cell_at(*event.offset), Gesture.RELEASE, button))

    def on_mouse_release(self) -> None:
        self._held_button = 0

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._wheel(event, -WHEEL_CELLS)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._wheel(event, WHEEL_CELLS)

    def _wheel(self, event: events.MouseEvent, cells: int) -> None:
        is_all_high = self.scene is not None and self.view.height == self.scene.height
        self.pan(*((cells, 0) if event.shift or event.ctrl or is_all_high else (0, cells)))

    def _follow(self) -> None:
        """Bring the focus into view if it has moved. Otherwise leave the view where it was put."""
        if self.scene and self.view.area and self._followed != (self.scene.focus, self.view.size):
            self._followed = self.scene.focus, self.view.size
            shifts = []
            for at, start, span in zip(
                self.scene.focus, self.view.offset, self.view.size, strict=True
            ):
                margin = int(span * self._lookahead)
                shifts.append(at - clamp(at, start + margin, start + span - 1 - margin))
            self.pan(*shifts)

    def _send(self, write: Callable[[str], None]) -> None:
        """Write the changed cells straight to the terminal. While it is behind, they wait."""
        for region in self._unsent:
            for y in region.line_range:
                self._rows.pop(y, None)
        if self.context.output.is_backed_up():
            self._retry = self._retry or self.set_timer(RETRY_S, self._send_again)
        elif self.scene:
            regions, self._unsent = self._unsent, set()
            write(as_text(self._patches(self.scene, regions)))

    def _send_again(self) -> None:
        self._retry = None
        self.redraw(())

    def _patches(self, scene: Scene, regions: Iterable[Region]) -> Iterator[ScreenPatch]:
        """What to write for these cells. One that something covers is left to the compositor."""
        (left, top), console, filters = self.region.offset, self.app.console, self.context.filters
        skins, covers = self._skins(), self._covers()
        for region in regions:
            if any(cover.overlaps(region) for cover in covers):
                self.refresh(region)
                continue
            x = self.view.x + (region.x - self.frame.x) // self.cell_size.columns
            for y in region.line_range:
                line = tuple(self._spans(scene, skins, (x,), y))
                for codes, column, text in coded(line, console, *filters):
                    yield ScreenPatch(codes, top + y, left + region.x + column, text)

    def _covers(self) -> list[Region]:
        """What lies over the board: its banner, and any other widget, such as a notice."""
        if self._widgets_over is None:
            own, beneath = self.region, set(self.ancestors_with_self)
            others = set(self.screen.walk_children(Widget)) - beneath
            parts = (widget.region.intersection(own) for widget in others if widget.visible)
            self._widgets_over = [part.translate(-own.offset) for part in parts if part]
        return [*self._widgets_over, *self.banner.placed]

    def _forget_covers(self, _: object) -> None:
        self._widgets_over = None

    def _skins(self) -> tuple[Skin, Skin]:
        """The skins of the floor's two kinds of square."""
        skin, size = self.skin, self.cell_size
        is_chequered = self._is_chequered and size.columns > 1 and size.stack == 1
        if not (is_chequered and self.shows_all):
            return skin, skin
        return (skin.chequers[0],) * 2 if self.has_plain_floor else skin.chequers

    def _spans(
        self, scene: Scene, skins: tuple[Skin, Skin], xs: Iterable[int], row: int
    ) -> list[Span]:
        size, tile, line = self.cell_size, scene.tile, row - self.frame.y
        if size.stack == 2:
            y, halves = self.view.y + 2 * line, skins[0].halves
            has_lower = y + 1 < scene.height
            return [halves(tile((x, y)), tile((x, y + 1)) if has_lower else FLOOR)[0] for x in xs]
        y, part = self.view.y + line // size.rows, line % size.rows
        return [span for x in xs for span in skins[(x + y) % 2].sprite(tile((x, y)), size)[part]]

    def _place_banner(self) -> None:
        banner = self.banner
        placed, left_over = banner.placed, banner.left_over
        banner.place(self.size.region, self.frame, self._is_plain_wall)
        if placed != banner.placed:
            self.refresh(*placed, *banner.placed)
        if left_over != banner.left_over:
            self.post_message(self.Overflowed(banner.left_over))

    def _is_plain_wall(self, row: Region) -> bool:
        if not self.scene or self.cell_size.stack > 1:
            return False
        cells = {self.cell_at(column, row.y) for column in row.column_range}
        return all(self.scene.tile(cell).kind in (Kind.WALL, Kind.IMMUNE) for cell in cells)


def _merged(spans: Sequence[Span]) -> list[Segment]:
    """Equal neighbours as one segment: a changed row is sent from its left edge."""
    segments: list[Segment] = []
    texts: list[str] = []
    style = spans[0][1] if spans else None
    for text, next_style in spans:
        if next_style is not style:
            segments.append(Segment("".join(texts), style))
            texts, style = [], next_style
        texts.append(text)
    segments.append(Segment("".join(texts), style))
    return segments
