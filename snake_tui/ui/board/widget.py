"""The one board widget: the game, previews, replays, the puzzle and the editor all draw on it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Self

from rich.segment import Segment
from textual import events
from textual.color import TRANSPARENT
from textual.geometry import Region, clamp
from textual.message import Message
from textual.strip import Strip

from snake_tui.engine import Cell
from snake_tui.ui.board.scenes import Scene, lower_half
from snake_tui.ui.board.surface import Surface
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.skin import Skin, Span
from snake_tui.ui.look.tiles import HALF, LARGE, SQUARE, CellSize

PREVIEW_SIZES = (LARGE, SQUARE, HALF)
WHEEL_CELLS = 3


class Gesture(Enum):
    PRESS = auto()
    DRAG = auto()
    RELEASE = auto()


class Board(Surface):
    """A scene on screen, at the first of `cell_sizes` that fits, or scrolling at the last."""

    scenery = ""  # The world whose colours it has.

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
        self._lookahead, self._is_chequered = lookahead, is_chequered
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

    @property
    def floor_skins(self) -> tuple[Skin, Skin]:
        """Chequers would flicker in a moving view."""
        skin, size = self.skin, self.cell_size
        is_chequered = self._is_chequered and size.columns > 1 and size.stack == 1
        return skin.chequers if is_chequered and self.shows_all else (skin, skin)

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
            self._move_view(0, 0)
            self.follow()
            self._place_banner()
        self.refresh()

    def gutter_size(self) -> tuple[int, int]:
        """Columns and rows that a subclass keeps for itself, left of and above the map."""
        return 0, 0

    def redraw(self, cells: Iterable[Cell]) -> None:
        """Draw these cells again, and any captions that have changed. The view follows."""
        old_view = self.view
        self.follow()
        self._send(cells, old_view)

    def announce(self, *lines: str) -> None:
        """Lay a few words over the board, where they hide nothing; or none, to take them off."""
        if lines or self.banner.lines:
            self.banner.lines = lines
            self._place_banner()

    def pan(self, dx: int, dy: int) -> None:
        old_view = self.view
        self._move_view(dx, dy)
        self._send((), old_view)

    def follow(self) -> None:
        """Bring the focus into view if it has moved. Otherwise leave the view where it was put."""
        if self.shows_all or not (self.scene and self.view.area):
            return
        if self._followed != (self.scene.focus, self.view.size):
            self._followed = self.scene.focus, self.view.size
            shifts = []
            for at, start, span in zip(
                self.scene.focus, self.view.offset, self.view.size, strict=True
            ):
                margin = int(span * self._lookahead)
                shifts.append(at - clamp(at, start + margin, start + span - 1 - margin))
            self._move_view(*shifts)

    def cell_at(self, column: int, row: int) -> Cell:
        """The cell under a character, or the nearest one on show."""
        view, frame, (columns, rows, stack) = self.view, self.frame, self.cell_size
        x, y = (column - frame.x) // columns, (row - frame.y) * stack // rows
        return view.x + clamp(x, 0, view.width - 1), view.y + clamp(y, 0, view.height - 1)

    def refresh(self, *regions: Region, **options: bool) -> Self:
        self._rows = {}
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
        if caption := self.captions.lines.get(y):
            segments = [Segment(text, self.base_style + style) for text, style in caption]
            return Strip(segments).adjust_cell_length(width, self.base_style)
        # A board that has shrunk is drawn once before it is fitted. Too long a line would
        # push its neighbours along, and they are not drawn again.
        if not self.scene or not frame.y <= y < frame.bottom or frame.right > width:
            return self.banner.over(Strip.blank(width, self.base_style), y, self.base_style)
        segments = _merged(self._spans(self.scene, y))
        if frame.width < width:
            before, after = " " * frame.x, " " * (width - frame.right)
            style = self.base_style
            segments = [Segment(before, style), *segments, Segment(after, style)]
        strip = Strip(segments, width)
        return self.banner.over(strip, y, self.base_style)

    def on_mount(self) -> None:
        self.context.looks_changed.subscribe(self, lambda _: self.refresh())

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

    def _move_view(self, dx: int, dy: int) -> None:
        if self.scene:
            x, y, width, height = self.view
            x = clamp(x + dx, 0, self.scene.width - width)
            y = clamp(y + dy, 0, self.scene.height - height)
            self.view = Region(x, y, width, height)

    def _send(self, cells: Iterable[Cell], old_view: Region) -> None:
        self._rows = {}
        if self.view != old_view and any(self.gutter_size()):  # What it holds goes with the view.
            self.refresh()
        elif self.scene:
            self.send(self.scene, cells, old_view)

    def _spans(self, scene: Scene, row: int) -> list[Span]:
        xs = self.view.column_range
        size, tile, line, skins = self.cell_size, scene.tile, row - self.frame.y, self.floor_skins
        if size.stack == 2:
            y, halves = self.view.y + 2 * line, skins[0].halves
            return [halves(tile((x, y)), lower_half(scene, x, y))[0] for x in xs]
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
