"""Tiles as patches for the terminal, made once for each board."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.console import Console
from textual.filter import LineFilter

from snake_tui.ui.kit.output import ScreenPatch, coded
from snake_tui.ui.look.skin import Skin
from snake_tui.ui.look.tiles import CellSize, Tile

MOST_PICTURES = 1024  # Words on the floor could make any number.

# A tile and which of the floor's two squares it is on; or in half blocks, it and the one below.
Subject = tuple[Tile, int | Tile]


class TileLook(NamedTuple):
    """All that decides how a tile is drawn."""

    skins: tuple[Skin, Skin]
    size: CellSize
    console: Console
    filters: Sequence[LineFilter]


class Pictures(dict[Subject, list[ScreenPatch]]):
    """The patches that draw each tile at the top left of the terminal."""

    def __init__(self, look: TileLook) -> None:
        self.look = look

    def __missing__(self, subject: Subject) -> list[ScreenPatch]:
        (tile, other), (skins, size, console, filters) = subject, self.look
        if isinstance(other, Tile):
            lines = [skins[0].halves(tile, other)]
        else:
            lines = list(skins[other].make_sprite(tile, size))
        if len(self) >= MOST_PICTURES:
            self.clear()
        picture = self[subject] = [
            (group, row, column, text, width, pen)
            for row, line in enumerate(lines)
            for group, _, column, text, width, pen in coded(line, console, *filters)
        ]
        return picture
