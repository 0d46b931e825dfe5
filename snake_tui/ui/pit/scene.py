"""The Pit's field as tiles, round the snake that is followed."""

from collections.abc import Collection, Iterator
from functools import lru_cache

from textual.geometry import Region, Size

from snake_tui.engine import Cell, Direction
from snake_tui.engine.geometry import DIRECTIONS, distance, moved
from snake_tui.pit import field
from snake_tui.pit.names import CROWN, name_of
from snake_tui.pit.picture import BODY, HEAD, NO_SEAT, Frame, Spot
from snake_tui.translation import tr
from snake_tui.ui.board.scenes import cells_in, textured
from snake_tui.ui.look.kinds import APPLES, Kind
from snake_tui.ui.look.snakes import OF_THE_PIT
from snake_tui.ui.look.tiles import BANDS, FLOOR, FULL_GLOW, WHOLE, Mood, Taper, Tile
from snake_tui.ui.pit.colours import Colours
from snake_tui.ui.pit.tags import Tag, Tags

SCENERY = "space"
BOAST_TICKS = 16  # For which a catch is shown beside the head.
POINTER_STEPS = 2, 4, 6, 8  # Arrows so far ahead of a new snake show which way it is going.
FORGETS_COLOURS_EVERY = 8
FEW_FRIENDS = 5  # So many people keep their colours even out of view.
LATTICE = 5  # The floor has a mark every so many cells, by which the eye sees it move.
_GATE, _CLOSING, _CRASH = Tile(Kind.GATE), Tile(Kind.HAZARD), Tile(Kind.CRASH)
_OUTSIDE = Tile(Kind.FLOOR, is_dim=True)
_LATTICE_POINT = Tile(Kind.FLOOR, "1")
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
        self._own_skin, self._colours, self._tags = own_skin, Colours(own_skin), Tags()
        self._spots: dict[Cell, Spot] = {}
        self._notes: dict[Cell, Tile] = {}  # What lies on the floor: tags and arrows.
        self._arrows: dict[Cell, Tile] = {}
        self._pointed_way: Direction | None = None
        self._halfway: dict[Cell, Spot] = {}  # The end of a dash, which is not yet shown.
        self._corpse: dict[Cell, Tile] = {}  # The player's, which shows how they died.
        self._swollen: set[Cell] = set()
        self._killer = NO_SEAT
        self._boast = "", 0  # Some words, and the tick at which they go.
        self._walls = field.walls()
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
        return self._notes.get(cell) or self._ground(cell)

    def fit(self, room: Size, hidden_rows: int) -> set[Cell]:
        """Take a window of so many cells, whose last rows are covered."""
        self._room, self._hidden_rows = room, hidden_rows
        return self._write_notes()

    def follow(self, seat: int) -> set[Cell]:
        changed = self._finish_dash() | self._clear_crash()
        self.followed, self.focus = seat, self.frame.snakes[seat][0]
        return changed | self._write_notes()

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
        self._note_news(frame)
        self._point_the_way()
        if (
            frame.is_whole
            or frame.bounds != before.bounds
            or frame.safe_bounds != before.safe_bounds
        ):
            changed.update(cells_in(old_view))
        recoloured = self._colours.part_neighbours(frame.snakes, self._spots)
        if frame.crown != before.crown:
            recoloured.update(seat for seat in (frame.crown, before.crown) if seat is not None)
        return changed | self._cells_of(recoloured) | self._write_notes()

    def glide(self, progress: float) -> set[Cell]:
        if not self._halfway or progress < 0.75:
            return set()
        return self._finish_dash() | self._write_notes()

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
        return self._cells_of(self.frame.snakes) | self._write_notes()

    def mark_crash(self, cell: Cell) -> None:
        """Show where the player died, in a scene that has not seen it happen."""
        self.focus = self.crash = cell

    # Moving on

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

    def _note_news(self, frame: Frame) -> None:
        for news in frame.news:
            if news.is_death_of(self.own):
                self.crash, self._killer = news.cell, news.by
            elif news.points and news.by == self.own:
                victim = name_of(news.seat, frame.names)
                self._boast = f"+{news.points:,} {victim}", frame.tick + BOAST_TICKS

    def _forget_colours_out_of_view(self) -> None:
        in_view = self._spots.keys() & cells_in(self.view)
        friends = self.frame.names if len(self.frame.names) <= FEW_FRIENDS else ()
        self._colours.keep_only({self._spots[cell][1] for cell in in_view}.union(friends))

    def _cells_of(self, seats: Collection[int]) -> set[Cell]:
        return {cell for cell, spot in self._spots.items() if spot[1] in seats} if seats else set()

    def _seat_at(self, cell: Cell) -> int:
        return spot[1] if (spot := self._spots.get(cell)) else NO_SEAT

    # What lies on the floor

    def _write_notes(self) -> set[Cell]:
        before, arrows, view = self._notes, self._arrows, self.view

        def is_free(cell: Cell) -> bool:
            is_taken = cell in self._spots or cell in arrows or cell == self.crash
            return not is_taken and self._ground(cell) in (FLOOR, _LATTICE_POINT)

        self._tags.place(self._tags_in(view), view, is_free)
        self._notes = arrows | self._tags.tiles
        return {cell for cell, _ in before.items() ^ self._notes.items()}

    def _point_the_way(self) -> None:
        """Lay arrows ahead of the player's snake when it comes in, until it is no longer new."""
        way = self.heading_of(self.own) if self.own in self.frame.newcomers else None
        if way is None:
            self._arrows = {}
        elif way is not self._pointed_way:
            arrow = Tile(Kind.PATH, way, tint=Kind.HEAD, glow=FULL_GLOW)
            ahead = (moved(self.focus, way, steps) for steps in POINTER_STEPS)
            self._arrows = {cell: arrow for cell in ahead if self._ground(cell).kind is Kind.FLOOR}
        else:
            self._arrows = {at: tile for at, tile in self._arrows.items() if at not in self._spots}
        self._pointed_way = way

    def _tags_in(self, view: Region) -> Iterator[Tag]:
        """The player's own tag, then those of the other people, and then the rivals'."""
        frame, (left, top, right, bottom) = self.frame, view.corners
        heads = {
            seat: self.focus if seat == self.followed else head
            for seat, (head, _, _) in frame.snakes.items()
            if left <= head[0] < right and top <= head[1] < bottom
        }
        if self.crash and self._killer in frame.snakes:  # Its head may be far away.
            heads[self._killer] = self.crash
        for seat in sorted(
            heads, key=lambda seat: (seat != self.own, seat not in frame.names, seat)
        ):
            text, look = self._tag_text(seat), self.look_of(seat)
            if seat == self.own and frame.tick < self._boast[1]:
                text, look = self._boast[0], "crown"
            if text:
                yield Tag(seat, heads[seat], text, look)

    def _tag_text(self, seat: int) -> str:
        frame = self.frame
        if seat == self.own:
            text = tr("You") if seat == frame.crown or seat in frame.newcomers else ""
        elif seat in frame.names:
            text = f"{name_of(seat, frame.names)} {frame.snakes[seat][1]}"
        else:
            text = name_of(seat, frame.names)
        return f"{CROWN} {text}" if seat == frame.crown else text

    def _ground(self, cell: Cell) -> Tile:
        (x, y), (left, top, right, bottom) = cell, self.frame.safe_bounds
        if left <= x <= right and top <= y <= bottom:
            if cell in self._walls:
                return textured(Kind.WALL, cell)
            if cell in field.GATES:
                return _GATE
            return FLOOR if x % LATTICE or y % LATTICE else _LATTICE_POINT
        left, top, right, bottom = self.frame.bounds
        beyond = max(left - x, x - right, top - y, y - bottom)
        if beyond > 1:
            return _OUTSIDE
        return textured(Kind.WALL, cell) if beyond == 1 or cell in self._walls else _CLOSING


@lru_cache(512)
def _tile_of(kind: str, shape: str, look: str, band: int, is_swollen: bool) -> Tile:
    """A pattern's `band` goes by the cell, so that a body need not be drawn again as it moves."""
    if kind != BODY:
        return Tile(Kind.HEAD, shape, snake=look)
    taper = Taper(_WAY_OF[shape], WHOLE // 2) if len(shape) == 1 else None
    mood = Mood.SWOLLEN if is_swollen else Mood.PLAIN
    return Tile(Kind.BODY, shape, mood, snake=look, band=band, taper=taper)
