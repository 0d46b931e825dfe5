"""The effects that show Descent's own events."""

from collections.abc import Iterator

from snake_tui.descent.cells import WIDTH
from snake_tui.descent.events import (
    Acted,
    BeatPatrol,
    Cleared,
    Crashed,
    Gnawed,
    Grew,
    Lost,
    Roared,
    Struck,
    Used,
)
from snake_tui.descent.generator import EXITS
from snake_tui.descent.room import Room
from snake_tui.engine import Cell
from snake_tui.engine.events import Event
from snake_tui.translation import tr
from snake_tui.ui.board import effects
from snake_tui.ui.board.effects import Effect
from snake_tui.ui.descent.looks import kind_of
from snake_tui.ui.kit.words import in_cells
from snake_tui.ui.look.kinds import Kind

NAMED_EVERY = 150  # Ticks. A card that acts often is not named each time.
SCORE_EVERY = 5
MOST_SPARKS = 3  # In one tick.


class RoomEffects:
    def __init__(self, room: Room) -> None:
        self._cards = {card.name: card for card in room.cards}
        self._named_at: dict[str, int] = {}
        self._score, self._scored_at = room.score, 0

    def of(self, room: Room, columns: int) -> Iterator[Effect]:
        """The effects of the latest tick. `columns` is the width of a cell."""
        world = room.world
        lit: dict[Cell, Kind] = {}
        change = [0] * len(world.contestants)
        beaten = []
        for event in world.latest.events:
            yield from _plain_effects(room, event)
            match event:
                case Grew(count=count):
                    change[event.seat] += count
                case Lost(count=count):
                    change[event.seat] -= count
                case Struck(cell=cell, is_beaten=True) | BeatPatrol(cell=cell):
                    beaten.append(cell)
                case Used(cells=cells):
                    lit |= dict.fromkeys(cells, Kind.HEAD)
                case Acted(card=name, cells=cells):
                    card = self._cards.get(name)
                    lit |= dict.fromkeys(cells, kind_of(card.family) if card else Kind.KEY)
                    yield from self._name(room, name, columns)
        if lit:
            yield effects.flash(lit)
        yield from (effects.sparkle(cell, Kind.GOLDEN) for cell in beaten[:MOST_SPARKS])
        for who, by in zip(world.contestants, change, strict=True):
            if by:
                yield _words(
                    who.snake.head, f"{by:+}", Kind.HEAD if by > 0 else Kind.CRASH, columns
                )
        if beaten and world.tick >= self._scored_at + SCORE_EVERY:
            yield _words(beaten[0], f"{room.score - self._score:,}", Kind.GOLDEN, columns)
            self._scored_at = world.tick
        self._score = room.score

    def _name(self, room: Room, name: str, columns: int) -> Iterator[Effect]:
        is_due = room.tick - self._named_at.get(name, -NAMED_EVERY) >= NAMED_EVERY
        if is_due and (card := self._cards.get(name)):
            self._named_at[name], (x, y) = room.tick, room.snake.head
            yield _words(
                (x, y + (-1 if y > 4 else 1)), tr(card.title), kind_of(card.family), columns
            )


def _plain_effects(room: Room, event: Event) -> list[Effect]:
    match event:
        case Lost(cells=cells):
            return [effects.glow(cells, Kind.CRASH)]
        case Gnawed(cell=cell):
            return [effects.pulse(cell, Kind.CRASH, reach=1, duration_s=0.3)]
        case Crashed(cell=cell, cost=cost):
            tint = Kind.CRASH if cost else Kind.GATE
            return [effects.pulse(cell, tint, reach=3), effects.sparkle(cell, tint)]
        case Roared():
            head = room.world.contestants[event.seat].snake.head
            return [effects.pulse(head, Kind.CRASH, reach=9, duration_s=1.0)]
        case Cleared() if room.exits:
            return [effects.pulse(middle, Kind.EXIT, 4, 0.8) for _, middle, _ in EXITS]
    return []


def _words(at: Cell, text: str, tint: Kind, columns: int) -> Effect:
    """Floating words, moved in from the side walls, over which nothing is written."""
    x = max(1, min(at[0], WIDTH - 1 - len(in_cells(text, columns))))
    return effects.floating((x, at[1]), text, tint, columns)
