"""What is written on the Pit's floor: the snakes' names, a catch, and a new snake's way."""

from collections.abc import Callable, Container, Iterator

from textual.geometry import Region

from snake_tui.engine import Cell, Direction
from snake_tui.engine.geometry import moved
from snake_tui.pit.names import CROWN, name_of
from snake_tui.pit.picture import Frame
from snake_tui.translation import tr
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.tiles import FULL_GLOW, Tile
from snake_tui.ui.pit.ground import is_bare
from snake_tui.ui.pit.tags import Tag, Tags

BOAST_TICKS = 16  # For which a catch is shown beside the head.
ARROW_STEPS = 2, 4, 6, 8  # Arrows so far ahead of a new snake show which way it is going.


class Labels:
    """The `tiles` of all the words and arrows, for the player in the seat `own`."""

    def __init__(self, whole: Frame, own: int, look_of: Callable[[int], str]) -> None:
        self.tiles: dict[Cell, Tile] = {}
        self._frame, self._own, self._look_of = whole, own, look_of
        self._tags = Tags()
        self._arrows: dict[Cell, Tile] = {}
        self._arrows_way: Direction | None = None
        self._boast, self._boasts_until = "", 0

    def hear(self, frame: Frame, head: Cell, heading: Direction | None) -> None:
        """Go on to a frame, in which the player's snake has this head and heading."""
        self._frame = frame
        for news in frame.news:
            if news.points and news.is_catch_by(self._own):
                self._boast = f"+{news.points:,} {name_of(news.seat, frame.names)}"
                self._boasts_until = frame.tick + BOAST_TICKS
        way = heading if self._own in frame.newcomers else None
        if way is None:
            self._arrows = {}
        elif way is not self._arrows_way:
            arrow = Tile(Kind.PATH, way, tint=Kind.HEAD, glow=FULL_GLOW)
            ahead = (moved(head, way, steps) for steps in ARROW_STEPS)
            self._arrows = {cell: arrow for cell in ahead if is_bare(cell, frame)}
        self._arrows_way = way

    def place(self, beside: dict[int, Cell], view: Region, taken: Container[Cell]) -> set[Cell]:
        """Put each seat's words beside its cell, and give the cells that have changed."""
        arrows = self._arrows = {at: tile for at, tile in self._arrows.items() if at not in taken}

        def is_free(cell: Cell) -> bool:
            return cell not in taken and cell not in arrows and is_bare(cell, self._frame)

        self._tags.place(self._tags_for(beside), view, is_free)
        before, self.tiles = self.tiles, arrows | self._tags.tiles
        return {cell for cell, _ in before.items() ^ self.tiles.items()}

    def _tags_for(self, beside: dict[int, Cell]) -> Iterator[Tag]:
        """The player's own tag, then those of the other people, and then the rivals'."""
        own, people = self._own, self._frame.names
        for seat in sorted(beside, key=lambda seat: (seat != own, seat not in people, seat)):
            if seat == own and self._frame.tick < self._boasts_until:
                yield Tag(seat, beside[seat], self._boast, "crown")
            elif text := self._name(seat):
                yield Tag(seat, beside[seat], text, self._look_of(seat))

    def _name(self, seat: int) -> str:
        frame = self._frame
        if seat == self._own:
            text = tr("You") if seat == frame.crown or seat in frame.newcomers else ""
        elif seat in frame.names:
            text = f"{name_of(seat, frame.names)} {frame.snakes[seat][1]}"
        else:
            text = name_of(seat, frame.names)
        return f"{CROWN} {text}" if seat == frame.crown else text
