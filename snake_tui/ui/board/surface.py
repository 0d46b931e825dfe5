"""The part of the board that keeps the terminal in step with it, by sending as little as it can."""

from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import product
from typing import Self

from rich.style import Style
from textual.geometry import Region
from textual.timer import Timer
from textual.widget import Widget

from snake_tui.engine import Cell
from snake_tui.ui.board.banner import Banner
from snake_tui.ui.board.captions import Captions
from snake_tui.ui.board.pictures import Pictures, TileLook
from snake_tui.ui.board.scenes import Scene, cells_in, lower_half
from snake_tui.ui.kit.context import UsesContext
from snake_tui.ui.kit.output import ScreenPatch, as_text, coded, moving_left, moving_up
from snake_tui.ui.look.skin import Line, Skin
from snake_tui.ui.look.tiles import NARROW

RETRY_S = 0.1

PlacedLine = tuple[int, int, Line]  # With its row and its first column in the board.


class Surface(UsesContext, Widget):
    """A widget of cells, which writes its changes straight to the terminal where it can.

    `view` is the part of the map on show, in cells; `frame` is where it is drawn, in characters.
    The terminal always holds the present view, but for the cells that are unsent and whatever the
    compositor has been asked for.
    """

    def __init__(self) -> None:
        self.banner, self.captions = Banner(), Captions()
        self.cell_size = NARROW
        self.view = self.frame = Region()
        self._unsent: set[Cell] = set()
        self._retry: Timer | None = None
        self._widgets_over: list[Region] | None = None  # Found afresh after each layout.
        self._has_asked_for_a_part = False  # Nothing says when the compositor has painted it.
        self._pictures: Pictures | None = None
        super().__init__()

    @cached_property
    def base_style(self) -> Style:
        """Its `rich_style`, which is slow to work out, until it is next painted whole."""
        return self.rich_style

    @property
    def floor_skins(self) -> tuple[Skin, Skin]:
        """The skins of the floor's two kinds of square."""
        raise NotImplementedError

    def redraw(self, cells: Iterable[Cell]) -> None:
        """Call `send` for these cells."""
        raise NotImplementedError

    def region_of(self, cell: Cell) -> Region:
        """The characters of a cell that is in view."""
        (x, y), view, frame, (columns, rows, stack) = cell, self.view, self.frame, self.cell_size
        left, top = frame.x + (x - view.x) * columns, frame.y + (y - view.y) * rows // stack
        return Region(left, top, columns, rows)

    def refresh(self, *regions: Region, **options: bool) -> Self:
        self._has_asked_for_a_part = bool(regions)
        if not regions:
            self._unsent = set()
            self.captions.take_undrawn()
            vars(self).pop("base_style", None)
        return super().refresh(*regions, **options)

    def on_mount(self) -> None:
        layout_signal = self.screen.screen_layout_refresh_signal
        layout_signal.subscribe(self, self._forget_covers, immediate=True)

    def send(self, scene: Scene, cells: Iterable[Cell], old_view: Region) -> None:
        """Draw these cells, and whatever else differs now that the view has left `old_view`."""
        output = self.context.output
        self._unsent.update(cells)
        write = output.write if self.screen.is_active else None
        if not write:
            self._pictures = None  # A covered board, such as the title's, gives its memory back.
        has_moved = self.view != old_view
        # Moving the picture would also move what covers it, or what is out of date in it.
        if has_moved and (not write or self._has_asked_for_a_part or self._covers()):
            self.refresh()
        elif not write:
            self._leave_to_compositor(lambda _: True)
        elif output.is_backed_up():
            self._unsent.update(cells_in(self.view) if has_moved else ())
            self._retry = self._retry or self.set_timer(RETRY_S, self._send_again)
        else:
            self._send_directly(write, scene, old_view)

    def _send_again(self) -> None:
        self._retry = None
        self.redraw(())

    def _send_directly(self, write: Callable[[str], None], scene: Scene, old_view: Region) -> None:
        place = self.region
        moving, margins = "", list[PlacedLine]()
        if self.view != old_view:
            moving, margins = self._move_picture(scene, old_view, place)
        if covers := self._covers():
            self._leave_to_compositor(lambda region: any(map(region.overlaps, covers)))
        words = [
            (row, column, ((text, self.base_style + style),))
            for row, column, (text, style) in self.captions.take_undrawn()
        ]
        patches = self._cell_patches(scene, place) + self._line_patches(margins + words, place)
        self._unsent = set()
        if patches:
            write(moving + as_text(patches))

    def _move_picture(
        self, scene: Scene, old: Region, place: Region
    ) -> tuple[str, list[PlacedLine]]:
        """Note the cells that a move of the view leaves to be sent.

        Gives the codes that have the terminal move the rest, and any margins to paint again.
        """
        view, frame, (columns, rows, stack) = self.view, self.frame, self.cell_size
        dx, dy, screen_width = view.x - old.x, view.y - old.y, self.app.size.width
        is_a_step = view.size == old.size and max(abs(dx), abs(dy)) < min(view.size) / 2
        # A terminal moves only whole rows up and down, and a half block is not a row.
        if not is_a_step or (dy and (place.width != screen_width or stack > 1)):
            self._unsent = self._cells_that_differ(scene, old)
            return "", []
        area, codes, margins = frame.translate(place.offset), "", list[PlacedLine]()
        if dx:
            codes += moving_left(area, dx * columns, screen_width)
            left = old.right if dx > 0 else view.x
            self._unsent.update(product(range(left, left + abs(dx)), view.line_range))
        if dy:
            codes += moving_up(area, dy * rows)
            top = old.bottom if dy > 0 else view.y
            self._unsent.update(product(view.column_range, range(top, top + abs(dy))))
            first_row = frame.y + (top - view.y) * rows
            margins = [
                (row, column, ((" " * width, self.base_style),))
                for column, width in ((0, frame.x), (frame.right, place.width - frame.right))
                if width
                for row in range(first_row, first_row + abs(dy) * rows)
            ]
        return codes, margins

    def _cells_that_differ(self, scene: Scene, old: Region) -> set[Cell]:
        """The cells that are not like the one whose place on the terminal they have taken."""
        view, tile, unsent = self.view, scene.tile, self._unsent
        dx, dy = view.x - old.x, view.y - old.y
        if not (dx or dy):
            return unsent | set(cells_in(view)).difference(cells_in(old))
        still_shown = set(cells_in(old)) - unsent
        return {
            (x, y)
            for x, y in cells_in(view)
            if (before := (x - dx, y - dy)) not in still_shown or tile(before) != tile((x, y))
        }

    def _cell_patches(self, scene: Scene, place: Region) -> list[ScreenPatch]:
        size, skins, tile = self.cell_size, self.floor_skins, scene.tile
        columns, rows, stack = size
        left, top, right, bottom = self.view.corners
        first_column, first_row = place.x + self.frame.x, place.y + self.frame.y
        look = TileLook(skins, size, self.app.console, self.context.filters)
        if self._pictures is None or self._pictures.look != look:
            self._pictures = Pictures(look)
        pictures = self._pictures
        patches: list[ScreenPatch] = []
        for cell in self._unsent:
            x, y = cell
            if not (left <= x < right and top <= y < bottom):
                continue
            if stack == 1:
                picture = pictures[tile(cell), (x + y) % 2]
            else:
                upper = y - (y - top) % 2
                picture = pictures[tile((x, upper)), lower_half(scene, x, upper)]
            row, column = first_row + (y - top) * rows // stack, first_column + (x - left) * columns
            for group, down, across, text, width, pen in picture:
                patches.append((group, row + down, column + across, text, width, pen))
        return patches

    def _line_patches(self, lines: list[PlacedLine], place: Region) -> list[ScreenPatch]:
        return [
            (group, place.y + row, place.x + column + across, text, width, pen)
            for row, column, line in lines
            for group, _, across, text, width, pen in coded(
                line, self.app.console, *self.context.filters
            )
        ]

    def _leave_to_compositor(self, is_its_part: Callable[[Region], bool]) -> None:
        """Have the compositor draw the captions' changes, and some of the unsent cells."""
        regions = {cell: self.region_of(cell) for cell in self._unsent if self.view.contains(*cell)}
        left_to_it = {cell: region for cell, region in regions.items() if is_its_part(region)}
        self._unsent = regions.keys() - left_to_it.keys()
        rows = {Region(0, row, self.size.width, 1) for row, *_ in self.captions.take_undrawn()}
        if left_to_it or rows:
            self.refresh(*left_to_it.values(), *rows)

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
