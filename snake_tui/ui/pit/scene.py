"""The part of the Pit that is in view. It keeps what it has shown, and names only what differs."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product

from rich.cells import cell_len
from textual.geometry import clamp

from snake_tui.engine import Cell, Direction
from snake_tui.engine.geometry import OFFSET, moved, rectangle
from snake_tui.pit import field
from snake_tui.pit.names import CROWN, name_of
from snake_tui.pit.picture import BODY, HEAD, NO_SEAT, Frame, Spot
from snake_tui.ui.board.scenes import textured
from snake_tui.ui.kit import words
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.tiles import FLOOR, FULL_GLOW, WHOLE, Mood, Slide, Tile

Notes = dict[Cell, Tile]

SCENERY = "space"
VIEW = 32, 23  # In cells. A larger window shows no more, so that it gives no advantage.
MARGIN = 0.28  # Of the view: how near to its edge the head comes before it turns over.
TAGS_EVERY = 8  # Ticks. Names that moved at each tick would cost many bytes.
TAG_COLUMNS = 8
WARNING_CELLS = 6  # A head that is coming from so near beyond the edge is pointed out.
_LOOKS = {"G": "easy", "H": "hard", "C": "normal"}  # By a temper's initial.
_GATE, _CLOSING, _CRASH = Tile(Kind.GATE), Tile(Kind.HAZARD), Tile(Kind.CRASH)


class PitScene:
    """The tiles of the view, whose top left is at `corner` in the field.

    The view turns over like a page when the head nears its edge. One that follows at each tick
    makes all that stands still judder, and costs several times the bytes.
    """

    def __init__(
        self, frame: Frame, own: int, size: tuple[int, int], columns: int, *, is_plain: bool = False
    ) -> None:
        self.width, self.height = size
        self.frame, self.own = frame, own
        self._columns = columns
        self.spots: dict[Cell, Spot | None] = {}
        self.corner, self._head = (0, 0), field.MIDDLE
        self._shown: Notes = {}
        self._notes: Notes = {}  # What lies on the floor: names and warnings.
        self._tags: Notes = {}
        self._words: Notes = {}  # They lie over everything, while the player is out.
        self._is_plain = is_plain
        self._crash: Cell | None = None
        self._gliders: list[tuple[Cell, Cell]] = []
        self._gliding: Notes = {}
        self.advance(frame)

    @property
    def focus(self) -> Cell:
        return self.in_view(self._head)

    @property
    def heading(self) -> Direction | None:
        spot = self.spots.get(self._head) if self.own in self.frame.snakes else None
        return Direction(spot[2]) if spot else None

    @property
    def has_words(self) -> bool:
        return bool(self._words)

    def in_view(self, cell: Cell) -> Cell:
        return cell[0] - self.corner[0], cell[1] - self.corner[1]

    def tile(self, cell: Cell) -> Tile:
        return self._gliding.get(cell) or self._shown.get(cell, FLOOR)

    def advance(self, frame: Frame) -> set[Cell]:
        """Go on to a frame, and give the cells to draw again."""
        before, self.frame = self.frame, frame
        if frame.is_whole:
            self.spots = {}
        for cell, spot in frame.spots.items():
            if spot:
                self.spots[cell] = spot
            else:
                self.spots.pop(cell, None)
        old_corner = self.corner
        self._follow(before)
        has_moved = self.corner != old_corner
        is_in_or_out = (self.own in frame.snakes) != (self.own in before.snakes)
        is_new = (
            has_moved
            or is_in_or_out
            or frame.is_whole
            or _edge_and_crown(frame) != _edge_and_crown(before)
        )
        (left, top), width, height = self.corner, self.width, self.height
        stale = self._write_notes(moves_tags=is_new or frame.tick % TAGS_EVERY == 0)
        for x, y in frame.spots:
            if 0 <= x - left < width and 0 <= y - top < height:
                stale.add((x - left, y - top))
        changed = self._refresh(rectangle(width, height) if is_new else stale)
        changed.update(self._gliding)
        self._gliding = {}
        self._gliders = [] if has_moved else self._moved_heads(before)
        return changed

    def say(self, lines: Sequence[str]) -> set[Cell]:
        """Show some words, on the far side from the head, until the player's next life."""
        top = self.height * 3 // 4 - 2 if 2 * self.focus[1] < self.height else 2
        width = max(map(cell_len, lines)) + 2 * self._columns
        rows = [words.in_cells(words.centred(line, width), self._columns) for line in lines]
        cells = max(map(len, rows))  # A wide letter cannot lie across two, so some rows take more.
        for y, parts in enumerate(rows, top):
            parts += [" " * self._columns] * (cells - len(parts))
            for x, part in enumerate(parts, max(0, self.width - cells) // 2):
                self._words[x, y] = Tile(Kind.CARD, text=part)
        return self._refresh(self._words)

    def face(self, way: Direction) -> set[Cell]:
        """Turn the player's head at once. The move itself comes with the next frame."""
        if (heading := self.heading) is None or way in (heading, heading.opposite):
            return set()
        self.spots[self._head] = HEAD, self.own, way.value
        changed = {*self._gliding, *self._refresh([self.focus])}
        self._gliding, self._gliders = {}, []
        return changed

    def glide(self, progress: float) -> set[Cell]:
        before, self._gliding = self._gliding, {}
        if progress < 1:
            slide = Slide(max(1, round(progress * WHOLE)), FLOOR)
            for head, neck in self._gliders:
                self._gliding[head] = tile = self._shown[head]._replace(slide=slide)
                self._gliding[neck] = tile._replace(mood=Mood.NECK)
        return {*before, *self._gliding}

    def _follow(self, before: Frame) -> None:
        """Move the view, if need be, to keep the player's head well inside it."""
        status, bounds = self.frame.snakes.get(self.own), self.frame.bounds
        if death := self.frame.waiting.get(self.own):
            self._crash = death.cell
            self._head = self._head if self._shown else death.cell  # As at a replay's end.
        is_reborn = status is not None and self.own not in before.snakes
        if status:
            self._head = status[0]
            self._crash = None
            self._words = {}
        corner = []
        for at, start, span, low, high in zip(
            self._head, self.corner, (self.width, self.height), bounds[:2], bounds[2:], strict=True
        ):
            near, place = round(span * MARGIN), at - start
            if is_reborn or not self._shown or not 0 <= place < span:
                start = at - span // 2
            elif place < near:
                start = at - (span - 1 - near - 2)
            elif place > span - 1 - near:
                start = at - near - 2
            corner.append(clamp(start, low - 1, high + 2 - span))
        self.corner = corner[0], corner[1]

    def _write_notes(self, *, moves_tags: bool) -> set[Cell]:
        """Bring the names and the warnings up to date, and give the cells that differ."""
        if moves_tags:
            self._tags = self._name_tags()
        before = self._notes
        self._notes = now = self._tags | self._warnings()
        if now == before:
            return set()
        differing = (at for at in (*before, *now) if before.get(at) != now.get(at))
        return {(x, y) for x, y in differing if 0 <= x < self.width and 0 <= y < self.height}

    def _name_tags(self) -> Notes:
        """The names of the other snakes in view, each beside where its head is now."""
        frame, tags = self.frame, Notes()
        for seat, (head, _, _) in frame.snakes.items():
            x, y = self.in_view(head)
            if seat != self.own and 0 <= x < self.width and 0 < y < self.height:
                name = words.shortened(name_of(frame, seat), TAG_COLUMNS)
                if seat == frame.crown:
                    name, kind = CROWN + name, Kind.GOLDEN
                else:
                    kind = Kind.KEY if seat in frame.names else Kind.GHOST
                tags |= self._tag((x, y), words.in_cells(name, self._columns), kind)
        return tags

    def _tag(self, head: Cell, parts: list[str], kind: Kind) -> Notes:
        """A name on the first stretch of bare floor beside a head, if there is one."""
        (x, y), (left, top) = head, self.corner
        for start, row in product((x + 1, x - len(parts)), (y - 1, y + 1)):
            cells = [(start + n, row) for n in range(len(parts))]
            is_in_view = start >= 0 and start + len(parts) <= self.width and row < self.height
            if is_in_view and not any(self._thing_at((a + left, b + top)) for a, b in cells):
                tiles = (Tile(Kind.FLOOR, text=part, tint=kind, glow=FULL_GLOW) for part in parts)
                return dict(zip(cells, tiles, strict=True))
        return {}

    def _warnings(self) -> Notes:
        """An arrow at the edge for each head that is about to come into view."""
        (left, top), width, height = self.corner, self.width, self.height
        reach, arrows = WARNING_CELLS, Notes()
        for head, _, _ in self.frame.snakes.values():
            x, y = head[0] - left, head[1] - top
            is_near = -reach <= x < width + reach and -reach <= y < height + reach
            if is_near and not (0 <= x < width and 0 <= y < height) and (spot := self.spots[head]):
                edge = clamp(x, 0, width - 1), clamp(y, 0, height - 1)
                dx, dy = OFFSET[Direction(spot[2])]
                if (edge[0] - x) * dx + (edge[1] - y) * dy > 0:
                    arrows[edge] = Tile(Kind.PATH, spot[2], tint=Kind.CRASH, glow=FULL_GLOW)
        return arrows

    def _moved_heads(self, before: Frame) -> list[tuple[Cell, Cell]]:
        """The heads in view that have made one plain move, each with the cell that it has left."""
        found = []
        for seat, (head, _, _) in self.frame.snakes.items():
            tile = self._shown.get(at := self.in_view(head))
            if tile and tile.kind is Kind.HEAD and seat in before.snakes:
                neck = moved(at, Direction(tile.shape).opposite)
                if neck == self.in_view(before.snakes[seat][0]) and neck in self._shown:
                    found.append((at, neck))
        return found

    def _refresh(self, cells: Iterable[Cell]) -> set[Cell]:
        """Work out these cells' tiles again, and give the cells whose tile has changed."""
        left, top = self.corner
        shown, changed = self._shown, set()
        for cell in cells:
            tile = self._words.get(cell) or self._thing_at((cell[0] + left, cell[1] + top))
            tile = tile or self._notes.get(cell) or _floor_at(cell[0] + left, cell[1] + top)
            if shown.get(cell) != tile:
                shown[cell] = tile
                changed.add(cell)
        return changed

    def _thing_at(self, cell: Cell) -> Tile | None:
        frame = self.frame
        if cell == self._crash:
            return _CRASH
        if spot := self.spots.get(cell):
            kind, seat, _ = spot
            if self._is_plain and kind == BODY and seat != self.own:
                spot = BODY, seat, "dlru"  # It fills its cell, which takes one colour and no glyph.
            return _tile_of(spot, self._look_of(seat), is_crowned=seat == frame.crown)
        if cell in field.walls() or not frame.bounds.holds(cell):
            return textured(Kind.WALL, cell)
        if cell in field.GATES:
            return _GATE
        return None if frame.safe_bounds.holds(cell) else _CLOSING

    def _look_of(self, seat: int) -> str:
        if seat in (self.own, NO_SEAT):
            return ""
        if seat == self.frame.crown:
            return "crown"
        return _LOOKS.get(self.frame.tempers[seat]) or ("second" if seat % 2 == 0 else "third")


def _edge_and_crown(frame: Frame) -> object:
    """The parts of a frame that change the look of cells which it does not list."""
    return frame.bounds, frame.safe_bounds, frame.crown


def _floor_at(x: int, y: int) -> Tile:
    """The floor's tile. Few have a tuft, as each costs bytes when the view turns over."""
    return textured(Kind.FLOOR, (x, y)) if (x + 2 * y) % 3 == 0 else FLOOR


@lru_cache(1024)
def _tile_of(spot: Spot, look: str, *, is_crowned: bool) -> Tile:
    kind, _, shape = spot
    tile = Tile(Kind(kind), shape, snake=look, is_muted=bool(look) and not is_crowned)
    return tile._replace(tint=Kind.GOLDEN, glow=FULL_GLOW) if is_crowned and kind == HEAD else tile
