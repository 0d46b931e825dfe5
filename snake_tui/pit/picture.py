"""The Pit as it is shown. A server works each frame out once, and all its guests get the same."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Died, Elimination, Fate
from snake_tui.engine.geometry import Cell
from snake_tui.engine.world import World
from snake_tui.pit.crowd import crowd_of
from snake_tui.pit.events import Began, Crowned
from snake_tui.pit.field import Bounds

HEAD, BODY = "head", "body"
NO_SEAT = -1
CROWNED = "crowned"

# These are plain tuples, which are several times quicker to send.
Spot = tuple[str, int, str]  # A kind, a seat, and a head's way or the initials of a body's joints.
SnakeStatus = tuple[Cell, int, int]  # A snake's head, length and score.


class Report(NamedTuple):
    """A piece of news. `what` is a `Fate`, a `Happening` or `CROWNED`.

    Only a death has a `length`.
    """

    what: str
    seat: int = NO_SEAT
    by: int = NO_SEAT
    length: int = 0
    score: int = 0
    cell: Cell = (0, 0)


class Frame(NamedTuple):
    """What one tick changed, or if it `is_whole`, all that there is.

    `tempers` has a letter for each seat: the initial of a rival's temper, or else a space.
    `waiting` has the death of each person who is out and has not yet asked to come back. Unlike
    the `news`, it is in every frame, so that a game that has missed some still knows.
    """

    tick: int
    is_whole: bool
    spots: dict[Cell, Spot | None]
    snakes: dict[int, SnakeStatus]  # Those that are alive, by seat.
    tempers: str
    names: Mapping[int, str]  # Of the people.
    bounds: Bounds
    safe_bounds: Bounds
    crown: int | None
    happening: tuple[str, Cell] | None
    news: list[Report]
    waiting: dict[int, Report]


def frame_of(world: World, names: Mapping[int, str], changed: Iterable[Cell] | None) -> Frame:
    """The frame in which these cells have changed, or with none given, a whole one."""
    crowd, occupants = crowd_of(world), crowd_of(world).occupants
    cells = (*crowd.owners, *world.apples) if changed is None else changed
    tempers = [" "] * len(world.contestants)
    for seat, occupant in occupants.items():
        tempers[seat] = occupant.temper.name[0] if occupant.temper else " "
    return Frame(
        world.tick,
        changed is None,
        {cell: _spot(world, cell) for cell in cells},
        {who.seat: (who.snake.head, who.length, who.score) for who in world.alive},
        "".join(tempers),
        names,
        crowd.bounds,
        crowd.safe_bounds,
        crowd.crown,
        crowd.happening and (crowd.happening[0].value, crowd.happening[1]),
        _news(world),
        _waiting(world),
    )


def _spot(world: World, cell: Cell) -> Spot | None:
    if (seat := crowd_of(world).owners.get(cell)) is None:
        return (apple.kind.value, NO_SEAT, "") if (apple := world.apples.get(cell)) else None
    snake = world.contestants[seat].snake
    if cell == snake.head:
        return HEAD, seat, snake.heading.value
    return BODY, seat, "".join(sorted({way[0] for way in snake.joints(cell) if way}))


def _news(world: World) -> list[Report]:
    news = []
    for event in world.latest.events:
        if isinstance(event, Died) and event.how.fate is not Fate.UNKNOWN:
            news.append(_death(world.contestants[event.seat], event.how))
        elif isinstance(event, Crowned):
            news.append(Report(CROWNED, event.seat))
        elif isinstance(event, Began):
            news.append(Report(event.happening.value))
    return news


def _waiting(world: World) -> dict[int, Report]:
    waiting = {}
    for seat, occupant in crowd_of(world).occupants.items():
        if (who := world.contestants[seat]).out and occupant.returns_at is None:
            waiting[seat] = _death(who, who.out)
    return waiting


def _death(who: Contestant, how: Elimination) -> Report:
    by = NO_SEAT if how.by is None else how.by
    return Report(how.fate.value, who.seat, by, who.length, who.score, how.cell)
