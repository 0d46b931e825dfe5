"""Water that comes in from the bottom, goes out, and comes in from the top."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from snake_tui.engine.apples import unfair_cells
from snake_tui.engine.bitboard import Bitboard
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Fate
from snake_tui.engine.geometry import Cell
from snake_tui.engine.level import Level
from snake_tui.engine.twists.tuning import TwistTuning
from snake_tui.engine.twists.twist import Twist, tr_noop
from snake_tui.engine.twists.ways import board_of, islands
from snake_tui.engine.world import Layer, Marker, Ruleset, World


class Tide(Twist):
    """Random apples float ahead of the water. What is drawn on the map stays, and goes under."""

    name, title = "tide", tr_noop("Tide")
    line = tr_noop("Water comes in and goes out. Keep your head dry.")
    shows = ("water",)

    def __init__(self, level: Level, tuning: TwistTuning) -> None:
        super().__init__(level, tuning)
        self._height = level.height
        self._deepest = max(1, level.height // tuning.tide_part)
        self._begins_at_top = 2 * level.snake[0][1] > level.height
        self._wet = range(0)
        self._wet_or_warned: frozenset[int] = frozenset()
        self._ashore: list[Cell] = []  # The apples that have been seen to since the water moved.

    @classmethod
    def change_rules(cls, rules: Ruleset) -> Ruleset:
        """Apples float last of all, so that a new one is never seen in the water."""
        return replace(
            rules, setup=(*rules.setup, _float_apples), steps=(*rules.steps, _float_apples)
        )

    def catches(self, world: World, contestant: Contestant) -> Fate | None:
        return Fate.DROWNED if contestant.target[1] in self._wet else None

    def update(self, world: World) -> None:
        if world.tick % self.tuning.tide_ticks_a_row == 0:
            now = world.tick // self.tuning.tide_ticks_a_row
            soon = range(now + 1, now + 1 + self.tuning.tide_warning_rows)
            self._wet, self._ashore = self._rows(now), []
            self._wet_or_warned = frozenset(self._wet).union(*map(self._rows, soon))

    def markers(self, world: World) -> dict[Cell, Marker]:
        return _water(world.level.width, self._wet, self._wet_or_warned)

    @property
    def rising_ticks(self) -> int:
        """How long the water takes to come in. It takes as long to go out."""
        return self._deepest * self.tuning.tide_ticks_a_row

    def covers(self, cell: Cell, tick: int) -> bool:
        """Whether the water is over a cell after so many ticks."""
        return cell[1] in self._rows(tick // self.tuning.tide_ticks_a_row)

    def float_apples(self, world: World) -> None:
        """Bring each random apple to the nearest safe floor that the head can reach dry."""
        if world.supply.random_cells == self._ashore:
            return
        board = board_of(world.terrain)
        shore = self._shore(world, board)
        for cell in world.supply.random_cells:
            if shore and not board.bit(cell) & shore:
                _wash_up(world, cell, _nearest_first(board, cell, shore))
        self._ashore = world.supply.random_cells

    def _shore(self, world: World, board: Bitboard) -> int:
        # The water may just have come over the head, which then has one move to leave it.
        head = board.bit(world.alive[0].snake.head)
        near = head | board.spread(head)
        own_islands = sum(island for island in islands(world.terrain, self._wet) if island & near)
        return own_islands & ~board.rows(self._wet_or_warned)

    def _rows(self, beat: int) -> range:
        """The wet rows, once the water has moved `beat` times."""
        tides, phase = divmod(beat, 2 * self._deepest)
        depth = self._deepest - abs(phase - self._deepest)
        is_at_top = self._begins_at_top != bool(tides % 2)
        return range(depth) if is_at_top else range(self._height - depth, self._height)


@lru_cache(2)
def _water(width: int, wet: range, wet_or_warned: frozenset[int]) -> dict[Cell, Marker]:
    rows = {
        y: Marker("water", is_pending=y not in wet, layer=Layer.UNDER_APPLES)
        for y in sorted(wet_or_warned)
    }
    return {(x, y): marker for y, marker in rows.items() for x in range(width)}


def _float_apples(world: World) -> None:
    tide = world.piece(Tide)
    if tide and tide.tuning.tide_floats_apples and not world.is_over:
        tide.float_apples(world)


def _wash_up(world: World, cell: Cell, places: Iterator[Cell]) -> None:
    """Move an apple to the first of these places that has room for it, if any has."""
    unfair: set[Cell] = set()
    if world.apples[cell].kind.is_harmful:
        unfair = unfair_cells(world.terrain, world.gates.cells, [world.alive[0].snake])
    for place in places:
        is_taken = place in world.apples or place in world.level.set_cells
        if world.is_free(place) and not is_taken and place not in unfair:
            world.supply.move(cell, place)
            world.latest.changed += cell, place
            return


def _nearest_first(board: Bitboard, cell: Cell, area: int) -> Iterator[Cell]:
    """The cells of an area, by their distance from a cell, over any walls."""
    for ring in board.rings(board.bit(cell), board.whole):
        while found := ring & area:
            first = found & -found
            area ^= first
            yield board.cell(first)
