"""The Pit's field as tiles, round the snake that is followed."""

from collections.abc import Collection
from functools import lru_cache

from textual.geometry import Region, Size

from snake_tui.engine import Cell, Direction
from snake_tui.engine.geometry import DIRECTIONS, distance, moved
from snake_tui.pit import field
from snake_tui.pit.picture import BODY, HEAD, NO_SEAT, Frame, Spot
from snake_tui.ui.board.scenes import cells_in
from snake_tui.ui.look.kinds import APPLES, Kind
from snake_tui.ui.look.snakes import OF_THE_PIT
from snake_tui.ui.look.tiles import BANDS, WHOLE, Mood, Taper, Tile
from snake_tui.ui.pit.colours import Colours
from snake_tui.ui.pit.ground import ground_at
from snake_tui.ui.pit.labels import Labels

FORGETS_COLOURS_EVERY = 8
FEW_FRIENDS = 5  # So many people keep their colours even out of view.
_CRASH = Tile(Kind.CRASH)
_APPLES = {kind.value: Tile(kind) for kind in APPLES}
_WAY_OF = {way[0]: way.value for way in DIRECTIONS}


class PitScene:
    """The field, and the `view` of it that has the `followed` snake's head in its middle.

    Any cell has a tile, as the view may reach past the edge. Each method that changes the scene
    gives the cells to draw again.
    """

    width, height = field.WIDTH, field.HEIGHT

    def __init__(self, whole: Frame, own: int, own_skin: str) -> None:
        self.frame, self.own, self.followed = whole, own, own
        self.focus = field.MIDDLE
        self.crash: Cell | None = None
        self._room, self._hidden_rows = Size(), 0
        self._own_skin, self._colours = own_skin, Colours(own_skin)
        self._labels = Labels(whole, own, self.look_of)
        self._spots: dict[Cell, Spot] = {}
        self._halfway: dict[Cell, Spot] = {}  # The end of a dash, which is not yet shown.
        self._corpse: dict[Cell, Tile] = {}  # The player's, which shows how they died.
        self._swollen: set[Cell] = set()
        self._killer = NO_SEAT
        self.advance(whole)

    @property
    def view(self) -> Region:
        (x, y), (width, height) = self.focus, self._room
        return Region(x - width // 2, y - height // 2, width, max(0, height - self._hidden_rows))

    @property
    def is_halfway(self) -> bool:
        return bool(self._halfway)

    def heading_of(self, seat: int) -> Direction | None:
        if seat not in self.frame.snakes:
            return None
        head = self.focus if seat == self.followed else self.frame.snakes[seat][0]
        return Direction(self._spots[head][2])

    def look_of(self, seat: int) -> str:
        if seat == self.frame.crown:
            return "crown"
        return self._own_skin if seat == self.own else self._colours.of(seat, self.frame.snakes)

    def tile(self, cell: Cell) -> Tile:
        if cell == self.crash:
            return _CRASH
        if spot := self._spots.get(cell):
            kind, seat, shape = spot
            if seat == NO_SEAT:
                return self._corpse.get(cell) or _APPLES[kind]
            look = self.look_of(seat)
            band = 0 if look in OF_THE_PIT else sum(cell) % BANDS  # Those have no pattern.
            return _tile_of(kind, shape, look, band, cell in self._swollen)
        return self._labels.tiles.get(cell) or ground_at(cell, self.frame)

    def fit(self, room: Size, hidden_rows: int) -> set[Cell]:
        """Take a window of so many cells, whose last rows are covered."""
        self._room, self._hidden_rows = room, hidden_rows
        return self._place_labels()

    def follow(self, seat: int) -> set[Cell]:
        changed = self._finish_dash() | self._clear_crash()
        self.followed, self.focus = seat, self.frame.snakes[seat][0]
        return changed | self._place_labels()

    def advance(self, frame: Frame) -> set[Cell]:
        """Go on to the next frame. A dash of the followed snake stops halfway, until `glide`."""
        changed = self._finish_dash()
        before, old_view, self.frame = self.frame, self.view, frame
        if frame.tick % FORGETS_COLOURS_EVERY == 0:
            self._forget_colours_out_of_view()
        if self.own in frame.snakes and self.own not in before.snakes:
            changed |= self._clear_crash()
            self.followed = self.own
        elif self.own in before.snakes and self.own not in frame.snakes:
            body = self._cells_of({self.own})
            self._corpse = {cell: self.tile(cell)._replace(mood=Mood.DEAD) for cell in body}
        status = frame.snakes.get(self.followed)
        under_head = self._spots.get(status[0]) if status else None
        self._take_spots(frame)
        changed.update(frame.spots)
        if status:
            self._move_focus(status[0], under_head)
        for news in frame.news:
            if news.is_death_of(self.own):
                self.crash, self._killer = news.cell, news.by
        self._labels.hear(frame, self.focus, self.heading_of(self.own))
        has_new_edge = (frame.bounds, frame.safe_bounds) != (before.bounds, before.safe_bounds)
        if frame.is_whole or has_new_edge:
            changed.update(cells_in(old_view))
        recoloured = self._colours.part_neighbours(frame.snakes, self._spots)
        if frame.crown != before.crown:
            recoloured.update(seat for seat in (frame.crown, before.crown) if seat is not None)
        return changed | self._cells_of(recoloured) | self._place_labels()

    def glide(self, progress: float) -> set[Cell]:
        if not self._halfway or progress < 0.75:
            return set()
        return self._finish_dash() | self._place_labels()

    def face(self, way: Direction) -> set[Cell]:
        """Turn the player's head at once. The move itself comes with the next frame."""
        heading = self.heading_of(self.own)
        if heading is None or way in (heading, heading.opposite) or self._halfway:
            return set()
        self._spots[self.focus] = HEAD, self.own, way.value
        return {self.focus}

    def wear(self, skin: str) -> set[Cell]:
        """Change the player's skin. No other snake may then have its colour."""
        self._own_skin, self._colours = skin, Colours(skin)
        return self._cells_of(self.frame.snakes) | self._place_labels()

    def mark_crash(self, cell: Cell) -> None:
        """Show where the player died, in a scene that has not seen it happen."""
        self.focus = self.crash = cell

    def _take_spots(self, frame: Frame) -> None:
        spots = self._spots = {} if frame.is_whole else self._spots
        for cell, spot in frame.spots.items():
            if spot:
                spots[cell] = spot
            else:
                spots.pop(cell, None)
        if self._swollen:
            self._swollen = {cell for cell in self._swollen if self._seat_at(cell) != NO_SEAT}

    def _move_focus(self, head: Cell, under_head: Spot | None) -> None:
        """Go to the head, or in a dash to the cell before it: the view takes one cell at a time."""
        last_focus, self.focus = self.focus, head
        if under_head and under_head[0] in (Kind.GROWTH, Kind.GOLDEN):
            self._swollen.add(head)
        neck = moved(head, Direction(self._spots[head][2]).opposite)
        is_dash = distance(last_focus, neck) == 1 and self._seat_at(neck) == self.followed
        if is_dash and head != last_focus and self.followed in self.frame.since_dash:
            self._halfway = {neck: self._spots[neck], head: self._spots.pop(head)}
            self._spots[neck], self.focus = self._halfway[head], neck

    def _finish_dash(self) -> set[Cell]:
        rest, self._halfway = self._halfway, {}
        self._spots.update(rest)
        if rest:
            self.focus = self.frame.snakes[self.followed][0]
        return set(rest)

    def _clear_crash(self) -> set[Cell]:
        cells = {*self._corpse, self.crash or self.focus}
        self._corpse, self.crash = {}, None
        return cells

    def _forget_colours_out_of_view(self) -> None:
        in_view = self._spots.keys() & cells_in(self.view)
        friends = self.frame.names if len(self.frame.names) <= FEW_FRIENDS else ()
        self._colours.keep_only({self._spots[cell][1] for cell in in_view}.union(friends))

    def _cells_of(self, seats: Collection[int]) -> set[Cell]:
        return {cell for cell, spot in self._spots.items() if spot[1] in seats} if seats else set()

    def _seat_at(self, cell: Cell) -> int:
        return spot[1] if (spot := self._spots.get(cell)) else NO_SEAT

    def _place_labels(self) -> set[Cell]:
        snakes, view = self.frame.snakes, self.view
        left, top, right, bottom = view.corners
        beside = {
            seat: self.focus if seat == self.followed else head
            for seat, (head, _, _) in snakes.items()
            if left <= head[0] < right and top <= head[1] < bottom
        }
        if self.crash is None:
            return self._labels.place(beside, view, self._spots)
        if self._killer in snakes:  # Its head may be far away.
            beside[self._killer] = self.crash
        return self._labels.place(beside, view, {*self._spots, self.crash})


@lru_cache(512)
def _tile_of(kind: str, shape: str, look: str, band: int, is_swollen: bool) -> Tile:
    """A pattern's `band` goes by the cell, so that a body need not be drawn again as it moves."""
    if kind != BODY:
        return Tile(Kind.HEAD, shape, snake=look)
    taper = Taper(_WAY_OF[shape], WHOLE // 2) if len(shape) == 1 else None
    mood = Mood.SWOLLEN if is_swollen else Mood.PLAIN
    return Tile(Kind.BODY, shape, mood, snake=look, band=band, taper=taper)
