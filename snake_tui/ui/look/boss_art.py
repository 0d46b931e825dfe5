"""The bosses' portraits and faces. Each boss has a file of pixel art in `bosses/`."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from snake_tui.engine import Cell

# The four pixels of each cell, by the cell's distance from the middle.
Picture = Mapping[Cell, tuple[str, ...]]

PLATE = "#121212"  # Behind a portrait, in any theme.


class BossArt(NamedTuple):
    """`faces` has one for each phase."""

    portrait: Picture
    faces: tuple[Picture, ...]
    dazed: Picture


@cache
def art_of(boss: str) -> BossArt:
    art = tomllib.loads(files(__package__).joinpath("bosses", f"{boss}.toml").read_text("utf-8"))
    colours = art["colours"]
    return BossArt(
        _in_cells(art["portrait"], colours, PLATE),
        tuple(_in_cells(face, colours) for face in art["faces"]),
        _in_cells(art["dazed"], colours),
    )


def _in_cells(drawing: str, colours: Mapping[str, str], background: str = "") -> Picture:
    """A drawing, cut so that its middle is the middle of a cell.

    A `background` fills what the drawing leaves, and makes a margin round it.
    """
    rows = drawing.split()
    width, height = len(rows[0]), len(rows)
    pixels = {
        (x - width // 2 + 1, y - height // 2 + 1): colours[letter]
        for y, row in enumerate(rows)
        for x, letter in enumerate(row)
        if letter != "."
    }
    cells = {(x // 2, y // 2) for x, y in pixels}
    if background:
        across, down = width // 4 + 1, height // 4 + 1
        cells = {(x, y) for x in range(-across, across + 1) for y in range(-down, down + 1)}
    return {
        (x, y): tuple(
            pixels.get((2 * x + right, 2 * y + lower), background)
            for lower in (0, 1)
            for right in (0, 1)
        )
        for x, y in cells
    }
