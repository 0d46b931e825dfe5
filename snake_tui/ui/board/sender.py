"""Keeps the terminal in step with a board, by sending as little as it can."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import product
from typing import TYPE_CHECKING

from textual.geometry import Region
from textual.timer import Timer
from textual.widget import Widget

from snake_tui.engine import Cell
from snake_tui.ui.board.pictures import Pictures
from snake_tui.ui.board.scenes import Scene, lower_half
from snake_tui.ui.kit.output import ScreenPatch, as_text, coded, moving_left, moving_up
from snake_tui.ui.look.skin import Line

if TYPE_CHECKING:
    from snake_tui.ui.board.widget import Board

RETRY_S = 0.1

PlacedLine = tuple[int, int, Line]  # With its row and its first column in the board.


class Sender:
    """Writes a board's changes straight to the terminal, or else leaves them to the compositor.

    The terminal always holds the board's present view, but for the cells that are unsent and
    whatever the compositor has been asked for.
    """

    def __init__(self, board: Board) -> None:
        self._board = board
        self._unsent: set[Cell] = set()
        self._retry: Timer | None = None
        self._widgets_over: list[Region] | None = None  # Found afresh after each layout.
        self._has_asked_for_a_part = False
        self._pictures: Pictures | None = None

    def note_refresh(self, *, is_whole: bool) -> None:
        """The compositor is to paint the board, or a part of it."""
        self._has_asked_for_a_part = not is_whole
        if is_whole:
            self._unsent = set()
            self._board.captions.take_undrawn()

    def note_layout(self) -> None:
        self._widgets_over = None

    def send(self, scene: Scene, cells: Iterable[Cell], old_view: Region) -> None:
        """Draw these cells, and whatever else differs now that the view has left `old_view`."""
        board, output = self._board, self._board.context.output
        self._unsent.update(cells)
        write = output.write if board.screen.is_active else None
        if not write:
            self._pictures = None  # A covered board, such as the title's, gives its memory back.
        has_moved = board.view != old_view
        # Moving the picture would also move what covers it, or what is out of date in it.
        if has_moved and (not write or self._has_asked_for_a_part or self._covers()):
            board.refresh()
        elif not write:
            self._leave_to_compositor(lambda _: True)
        elif output.is_backed_up():
            self._unsent.update(cells_in(board.view) if has_moved else ())
            self._retry = self._retry or board.set_timer(RETRY_S, self._send_again)
        else:
            self._write(write, scene, old_view)

    def _send_again(self) -> None:
        self._retry = None
        self._board.redraw(())

    def _write(self, write: Callable[[str], None], scene: Scene, old_view: Region) -> None:
        board = self._board
        place = board.region
        moving, margins = "", list[PlacedLine]()
        if board.view != old_view:
            moving, margins = self._move_picture(scene, old_view, place)
        if covers := self._covers():
            self._leave_to_compositor(lambda region: any(map(region.overlaps, covers)))
        words = [
            (row, column, ((text, board.base_style + style),))
            for row, column, (text, style) in board.captions.take_undrawn()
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
        board = self._board
        view, frame, (columns, rows, stack) = board.view, board.frame, board.cell_size
        dx, dy, screen_width = view.x - old.x, view.y - old.y, board.app.size.width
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
                (row, column, ((" " * width, board.base_style),))
                for column, width in ((0, frame.x), (frame.right, place.width - frame.right))
                if width
                for row in range(first_row, first_row + abs(dy) * rows)
            ]
        return codes, margins

    def _cells_that_differ(self, scene: Scene, old: Region) -> set[Cell]:
        """The cells that are not like the one whose place on the terminal they have taken."""
        view, tile, unsent = self._board.view, scene.tile, self._unsent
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
        board = self._board
        size, skins, tile = board.cell_size, board.floor_skins, scene.tile
        columns, rows, stack = size
        left, top, right, bottom = board.view.corners
        first_column, first_row = place.x + board.frame.x, place.y + board.frame.y
        look = skins, size, board.app.console, *board.context.filters
        if self._pictures is None or self._pictures.look != look:
            self._pictures = Pictures(*look)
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
        board = self._board
        return [
            (group, place.y + row, place.x + column + across, text, width, pen)
            for row, column, line in lines
            for group, _, across, text, width, pen in coded(
                line, board.app.console, *board.context.filters
            )
        ]

    def _leave_to_compositor(self, is_its_part: Callable[[Region], bool]) -> None:
        """Have the compositor draw the captions' changes, and some of the unsent cells."""
        board = self._board
        regions = {
            cell: board.region_of(cell) for cell in self._unsent if board.view.contains(*cell)
        }
        left_to_it = {cell: region for cell, region in regions.items() if is_its_part(region)}
        self._unsent = regions.keys() - left_to_it.keys()
        rows = {Region(0, row, board.size.width, 1) for row, *_ in board.captions.take_undrawn()}
        if left_to_it or rows:
            board.refresh(*left_to_it.values(), *rows)

    def _covers(self) -> list[Region]:
        """What lies over the board: its banner, and any other widget, such as a notice."""
        board = self._board
        if self._widgets_over is None:
            own, beneath = board.region, set(board.ancestors_with_self)
            others = set(board.screen.walk_children(Widget)) - beneath
            parts = (widget.region.intersection(own) for widget in others if widget.visible)
            self._widgets_over = [part.translate(-own.offset) for part in parts if part]
        return [*self._widgets_over, *board.banner.placed]


def cells_in(view: Region) -> Iterable[Cell]:
    return product(view.column_range, view.line_range)
