"""The effects that show Descent's own events.

On the floor, a bare number is damage, one with a sign is segments, and a gold plate is points.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from snake_tui.descent import cells
from snake_tui.descent.events import (
    Acted,
    BeatPatrol,
    Cleared,
    Crashed,
    Dazed,
    Gnawed,
    Grew,
    Lost,
    Poisoned,
    Roared,
    Struck,
    Used,
)
from snake_tui.descent.generator import EXITS
from snake_tui.descent.room import Room
from snake_tui.engine import Cell
from snake_tui.engine.events import Event
from snake_tui.engine.geometry import distance, moved
from snake_tui.translation import tr
from snake_tui.ui.board import effects
from snake_tui.ui.board.effects import Effect, Touch
from snake_tui.ui.board.scenes import Scene
from snake_tui.ui.descent.looks import kind_of
from snake_tui.ui.descent.widgets import shots
from snake_tui.ui.descent.widgets.big_scores import BigScores
from snake_tui.ui.descent.widgets.words import FloorWriter
from snake_tui.ui.look.kinds import Kind

NAMED_EVERY = 150  # Ticks. A card that acts often is not named each time.
MOST_SHOTS, MOST_NUMBERS = 6, 5  # In one tick. More would hide the fight.
SHOTS_A_CARD = 3
CLEAR_AHEAD = 3  # No words stand in so many cells ahead of the head.
NUMBER_S, WORDS_S, BIG_SCORE_S = 0.45, 0.7, 1.0


class RoomEffects:
    def __init__(self, room: Room) -> None:
        self._cards = {card.name: card for card in room.cards}
        self._families = {card.name: card.family for card in room.cards}
        self._families |= {bonus.name: bonus.family for bonus in room.family_bonuses}
        self._named_at: dict[str, int] = {}
        self._big_scores = BigScores(room.score)

    def of(self, room: Room, scene: Scene, columns: int) -> Iterator[Effect]:
        """The effects of the latest tick. `columns` is the width of a cell."""
        events, snake = room.world.latest.events, room.snake
        writer = FloorWriter(scene, columns)
        writer.keep_clear([moved(snake.head, snake.heading, n) for n in range(CLEAR_AHEAD + 1)])
        if points := self._big_scores.follow(room):
            yield from _big_score(points, snake.head, writer)
        for event in events:
            yield from _plain_effects(room, event)
        yield from self._acts(events)
        beaten = [event.cell for event in events if isinstance(event, Struck) and event.is_beaten]
        if beaten:
            yield effects.marks(beaten, "**", Kind.KEY)
        yield from _changes_of_length(room, writer)
        yield from self._damage(events, writer)
        yield from self._names(room, writer)

    def _colour_of(self, name: str) -> Kind:
        """The colour of a card's or a bonus's family, or white for whatever else has acted."""
        family = self._families.get(name)
        return kind_of(family) if family else Kind.KEY

    def _acts(self, events: Sequence[Event]) -> Iterator[Effect]:
        """Each card's shots at what it has hit, or else a sign of what it has done."""
        shots_left = MOST_SHOTS
        acts = {event.card: event for event in events if isinstance(event, Acted)}
        for name, act in acts.items():
            gem = self._colour_of(name)
            if act.gem is None:
                yield effects.flash(dict.fromkeys(act.cells, gem))
                continue
            blows = (event for event in events if isinstance(event, Struck | Poisoned | Dazed))
            targets = list(dict.fromkeys(blow.cell for blow in blows if blow.by == name))
            if disc := _disc_of(act.cells):
                yield shots.ring(gem, *disc)
            elif not targets and distance(act.cells[-1], act.gem) > 1:
                targets = [act.cells[-1]]
            elif not targets:
                yield shots.ring(gem, act.gem, 1)
            for target in targets[: min(SHOTS_A_CARD, shots_left)]:
                shots_left -= 1
                yield shots.shot(gem, act.gem, target)

    def _damage(self, events: Sequence[Event], writer: FloorWriter) -> Iterator[Effect]:
        """A number beside each foe that is hurt, in the colour of what hurt it last."""
        damage, causes = Counter[Cell](), {}
        for event in events:
            if isinstance(event, Struck) and event.damage:
                damage[event.cell] += event.damage
                causes[event.cell] = event.by
        for cell, amount in damage.most_common(MOST_NUMBERS):
            yield from writer.write(
                str(amount), cell, Touch(self._colour_of(causes[cell])), NUMBER_S
            )

    def _names(self, room: Room, writer: FloorWriter) -> Iterator[Effect]:
        """The name of one card that has acted, and has not been named of late."""
        for event in room.world.latest.events:
            if isinstance(event, Acted) and (card := self._cards.get(event.card)):
                if room.tick - self._named_at.get(card.name, -NAMED_EVERY) < NAMED_EVERY:
                    continue
                self._named_at[card.name] = room.tick
                near, touch = event.gem or room.snake.head, Touch(kind_of(card.family))
                yield from writer.write(tr(card.title), near, touch, WORDS_S)
                return


def _plain_effects(room: Room, event: Event) -> list[Effect]:
    match event:
        case Used(cells=reached):
            return [effects.flash(dict.fromkeys(reached, Kind.HEAD))]
        case Lost(cells=fallen):
            return [effects.glow(fallen, Kind.CRASH)]
        case BeatPatrol(cell=cell):
            return [effects.sparkle(cell, Kind.GOLDEN)]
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


def _big_score(points: int, head: Cell, writer: FloorWriter) -> Iterator[Effect]:
    yield from writer.write(f" +{points:,} ", head, Touch(Kind.GOLDEN, is_sign=True), BIG_SCORE_S)
    yield effects.pulse(head, Kind.GOLDEN, reach=8, duration_s=0.6)
    yield effects.sparkle(head, Kind.GOLDEN)


def _changes_of_length(room: Room, writer: FloorWriter) -> Iterator[Effect]:
    changes = Counter[int]()
    for event in room.world.latest.events:
        if isinstance(event, Grew | Lost):
            changes[event.seat] += event.count if isinstance(event, Grew) else -event.count
    for seat, by in changes.items():
        if by:
            head = room.world.contestants[seat].snake.head
            tint = Kind.HEAD if by > 0 else Kind.CRASH
            yield from writer.write(f"{by:+}", head, Touch(tint), WORDS_S)


def _disc_of(area: Sequence[Cell]) -> tuple[Cell, int] | None:
    """The centre and the radius of an area, if it is a disc."""
    xs, ys = zip(*area, strict=True)
    centre, radius = ((min(xs) + max(xs)) // 2, (min(ys) + max(ys)) // 2), (max(xs) - min(xs)) // 2
    return (centre, radius) if radius and list(area) == cells.around(centre, radius) else None
