"""The effects that show Descent's own events."""

from collections.abc import Iterator

from snake_tui.descent.cells import WIDTH
from snake_tui.descent.events import Acted, BeatPatrol, Cleared, Crashed, Grew, Lost
from snake_tui.descent.generator import EXITS
from snake_tui.descent.room import Room
from snake_tui.engine import Cell
from snake_tui.translation import tr
from snake_tui.ui.board import effects
from snake_tui.ui.board.effects import Effect
from snake_tui.ui.descent.looks import KIND_OF
from snake_tui.ui.kit.words import in_cells
from snake_tui.ui.look.kinds import Kind

NAMED_EVERY = 60  # Ticks. A card that acts often is not named each time.


class RoomEffects:
    def __init__(self) -> None:
        self._named_at: dict[str, int] = {}

    def of(self, room: Room, columns: int) -> Iterator[Effect]:
        """The effects of the latest tick. `columns` is the width of a cell."""
        world = room.world
        change = [0] * len(world.contestants)
        for event in world.latest.events:
            head = world.contestants[event.seat].snake.head
            match event:
                case Grew(count=count):
                    change[event.seat] += count
                case Lost(count=count, cells=cells):
                    change[event.seat] -= count
                    yield effects.glow(cells, Kind.CRASH)
                case Crashed(cell=cell, cost=cost):
                    yield effects.pulse(cell, Kind.CRASH if cost else Kind.GATE, reach=3)
                    yield effects.sparkle(cell, Kind.CRASH if cost else Kind.GATE)
                case BeatPatrol(cell=cell):
                    yield effects.sparkle(cell, Kind.PATROL)
                case Cleared():
                    yield from (effects.pulse(middle, Kind.EXIT, 4, 0.8) for _, middle, _ in EXITS)
                case Acted(card=name, cells=cells):
                    card = room.edition.card_named(name)
                    yield effects.glow(cells, KIND_OF[card.family])
                    if world.tick - self._named_at.get(name, -NAMED_EVERY) >= NAMED_EVERY:
                        self._named_at[name] = world.tick
                        beyond = head[0], head[1] + (-1 if head[1] > 4 else 1)
                        yield _words(beyond, tr(card.title), KIND_OF[card.family], columns)
        for contestant, by in zip(world.contestants, change, strict=True):
            if by:
                yield _words(
                    contestant.snake.head, f"{by:+}", Kind.HEAD if by > 0 else Kind.CRASH, columns
                )


def _words(at: Cell, text: str, tint: Kind, columns: int) -> Effect:
    """Moved in from the side walls, over which nothing is written."""
    x = max(1, min(at[0], WIDTH - 1 - len(in_cells(text, columns))))
    return effects.floating((x, at[1]), text, tint, columns)
