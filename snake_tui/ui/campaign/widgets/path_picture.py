"""A pack's stages on a winding path, drawn with the board's own tiles."""

from itertools import pairwise

from rich.cells import cell_len
from rich.style import Style
from textual.geometry import clamp

from snake_tui.engine import Cell
from snake_tui.levels.builtin import earns_medal
from snake_tui.runs import wording
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.translation import tr
from snake_tui.ui.board.scenes import textured
from snake_tui.ui.campaign.trail import Trail
from snake_tui.ui.kit import words
from snake_tui.ui.kit.widgets.lines import BOLD, DIM, PLAIN, REVERSE
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.skin import Line, Skin
from snake_tui.ui.look.tiles import BANDS, FLOOR, FULL_GLOW, Mood, Tile

# In cells. Stages take turns on two rows, and their words go on the outer side.
UPPER, LOWER = 2, 4
MARGIN, LEAST_GAP, STAGES_IN_VIEW = 5, 4, 8
SNAKE_LENGTH, LABEL_COLUMNS = 5, 15
_JOINTS = {(1, 0): "r", (-1, 0): "l", (0, 1): "d", (0, -1): "u"}


class PathPicture:
    """The part of the path that is round the `chosen` stage, so many `columns` wide."""

    def __init__(self, trail: Trail, chosen: int, skin: Skin, columns: int) -> None:
        self._trail, self._chosen, self._skin, self._width = trail, chosen, skin, columns // 2
        self._setup, count = CAMPAIGN.setup(1, trail.pack), len(trail.pack.levels)
        gap = max(LEAST_GAP, (self._width - 2 * MARGIN) // (STAGES_IN_VIEW - 1))
        spare = self._width - 2 * MARGIN - gap * (count - 1)
        first = MARGIN + (
            spare // 2
            if spare >= 0
            else clamp(self._width // 2 - MARGIN - gap * (chosen - 1), spare, 0)
        )
        self._stages = {n + 1: (first + n * gap, UPPER if n % 2 else LOWER) for n in range(count)}

    def stage_at(self, column: int, row: int) -> int:
        places = self._stages
        return min(
            places, key=lambda n: abs(2 * places[n][0] - column) + 4 * abs(places[n][1] - row)
        )

    def lines(self) -> list[Line]:
        tiles = self._tiles()

        def row(y: int) -> Line:
            found = (tiles.get((x, y)) or textured(Kind.FLOOR, (x, y)) for x in range(self._width))
            return tuple(span for tile in found for span in self._skin.chequers[0].sample(tile))

        above, below = (self._labels(y) for y in (UPPER, LOWER))
        return [*above, *map(row, range(UPPER, LOWER + 1)), *below]

    def _path(self) -> list[Cell]:
        x, y = self._stages[1]
        path = [(at, y) for at in range(min(0, x - SNAKE_LENGTH) - 1, x + 1)]
        for (x, y), (next_x, next_y) in pairwise(self._stages.values()):
            bend = (x + next_x) // 2
            path += [(at, y) for at in range(x + 1, bend + 1)]
            path += [(bend, (y + next_y) // 2), *((at, next_y) for at in range(bend, next_x + 1))]
        return path

    def _tiles(self) -> dict[Cell, Tile]:
        """The snake's head is on the chosen stage. The path is golden as far as it is open."""
        path, trail, tiles = self._path(), self._trail, {}
        head = path.index(self._stages[self._chosen])
        furthest = path.index(self._stages[max(filter(trail.is_open, self._stages))])
        for n, (x, y) in enumerate(path[1:], 1):
            joints = "".join(sorted(_JOINTS[a - x, b - y] for a, b in path[n - 1 : n + 2 : 2]))
            tiles[x, y] = Tile(
                Kind.GHOST,
                joints,
                tint=Kind.GOLDEN if n <= furthest else Kind.FLOOR,
                glow=FULL_GLOW // 2,
            )
            if 0 < head - n < SNAKE_LENGTH:
                tiles[x, y] = Tile(Kind.BODY, joints, shade=head - n - 1, band=n % BANDS)
        for stage, cell in self._stages.items():
            mood = Mood.PLAIN if trail.is_open(stage) else Mood.FADING
            kind = Kind.EXIT if stage in trail.clears else Kind.GATE
            tiles[cell] = Tile(kind, mood=mood, text=f"{stage:>2}"[-2:])
        return tiles | {path[head]: Tile(Kind.HEAD, "right")}

    def _labels(self, row: int) -> tuple[Line, Line]:
        floor = Style(bgcolor=self._skin.chequers[0].sample(FLOOR)[0][1].bgcolor)
        names: Line = ()
        results: Line = ()
        used = 0
        for stage, (x, y) in self._stages.items():
            start = 2 * x + 1 - LABEL_COLUMNS // 2
            if y == row and 0 <= start <= 2 * self._width - LABEL_COLUMNS:
                gap = (" " * (start - used), floor)
                name, result = (_centred(*span, floor) for span in self._words(stage))
                names, results, used = (
                    (*names, gap, *name),
                    (*results, gap, *result),
                    start + LABEL_COLUMNS,
                )
        rest = (" " * (2 * self._width - used), floor)
        return (*names, rest), (*results, rest)

    def _words(self, stage: int) -> tuple[tuple[str, Style], tuple[str, Style]]:
        trail, title = self._trail, self._setup.stage_info(stage).title
        style = BOLD + REVERSE if stage == self._chosen else PLAIN if trail.is_open(stage) else DIM
        name = words.shortened(title, LABEL_COLUMNS), style
        most = trail.pack.levels[stage - 1].most_stars
        if clear := trail.clears.get(stage):
            medal = words.MEDAL if earns_medal(trail.pack.name, stage, clear.best_ms) else ""
            stars = wording.stars(clear.stars, most)
            result = f"{stars} {wording.exact(clear.best_ms)} {medal}".strip()
            return name, (words.shortened(result, LABEL_COLUMNS), self._skin.ink(Kind.GOLDEN))
        return name, (wording.stars(0, most) if trail.is_open(stage) else tr("locked"), DIM)


def _centred(text: str, style: Style, floor: Style) -> Line:
    spare = LABEL_COLUMNS - cell_len(text)
    return (" " * (spare // 2), floor), (text, floor + style), (" " * (spare - spare // 2), floor)
