"""The Pit as it is shown. A server works each frame out once, and all its guests get the same."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from snake_tui.engine.events import Died, Fate
from snake_tui.engine.geometry import Cell, Direction
from snake_tui.engine.world import World
from snake_tui.pit.crowd import by_place, crowd_of
from snake_tui.pit.events import Began, Caught, Crowned
from snake_tui.pit.field import Bounds
from snake_tui.pit.settings import tuning_of

HEAD, BODY = "head", "body"
NO_SEAT = -1
CROWNED = "crowned"
NEW_FOR_TICKS = 8
_FATES = frozenset(Fate)

# These are plain tuples, which are several times quicker to send.
Spot = tuple[str, int, str]  # A kind, a seat, and a head's way or the initials of a body's joints.
SnakeStatus = tuple[Cell, int, int]  # A snake's head, length and score.


class Report(NamedTuple):
    """A piece of news. `what` is a `Fate`, a `Happening` or `CROWNED`.

    After a death, `points` is what the snake that it ran into has won.
    """

    what: str
    seat: int = NO_SEAT
    by: int = NO_SEAT
    points: int = 0
    cell: Cell = (0, 0)

    @property
    def is_death(self) -> bool:
        return self.what in _FATES

    def is_death_of(self, seat: int) -> bool:
        return self.is_death and self.seat == seat

    def is_catch_by(self, seat: int) -> bool:
        return self.by == seat != NO_SEAT


class Frame(NamedTuple):
    """What one tick changed, or if it `is_whole`, all that there is."""

    tick: int
    is_whole: bool
    spots: dict[Cell, Spot | None]
    snakes: dict[int, SnakeStatus]  # Those that are alive, by seat, from first place to last.
    names: Mapping[int, str]  # Of the people.
    bounds: Bounds
    safe_bounds: Bounds
    crown: int | None
    happening: tuple[str, Cell] | None
    news: list[Report]
    since_dash: dict[int, int]  # In ticks, for each snake that has yet to get its breath back.
    newcomers: tuple[int, ...]  # The people who have just come in.
    circlers: tuple[int, ...]


def frame_of(world: World, names: Mapping[int, str], changed: Iterable[Cell] | None) -> Frame:
    """The frame in which these cells have changed, or with none given, a whole one."""
    crowd, dash_every = crowd_of(world), tuning_of(world).dash_every
    cells = (*crowd.owners, *world.apples) if changed is None else changed
    return Frame(
        world.tick,
        changed is None,
        {cell: _spot(world, cell) for cell in cells},
        {who.seat: (who.snake.head, who.length, who.score) for who in by_place(world)},
        names,
        crowd.bounds,
        crowd.safe_bounds,
        crowd.crown,
        crowd.happening and (crowd.happening[0].value, crowd.happening[1]),
        _news(world),
        {
            seat: ticks
            for seat, occupant in crowd.occupants.items()
            if (ticks := world.tick - occupant.dashed_at) < dash_every
        },
        tuple(seat for seat in names if world.tick < crowd.occupants[seat].born_at + NEW_FOR_TICKS),
        crowd.circlers,
    )


def _spot(world: World, cell: Cell) -> Spot | None:
    if (seat := crowd_of(world).owners.get(cell)) is None:
        return (apple.kind.value, NO_SEAT, "") if (apple := world.apples.get(cell)) else None
    snake = world.contestants[seat].snake
    if cell == snake.head:
        return HEAD, seat, snake.heading.value
    return BODY, seat, _initials(snake.joints(cell))


@cache
def _initials(joints: tuple[Direction | None, Direction | None]) -> str:
    return "".join(sorted({way[0] for way in joints if way}))


def _news(world: World) -> list[Report]:
    news, points = [], {}
    for event in world.latest.events:
        if isinstance(event, Caught):
            points[event.victim] = event.points
        elif isinstance(event, Died) and event.how.fate is not Fate.UNKNOWN:
            seat, how = event.seat, event.how
            by = NO_SEAT if how.by is None else how.by
            news.append(Report(how.fate.value, seat, by, points.get(seat, 0), how.cell))
        elif isinstance(event, Crowned):
            news.append(Report(CROWNED, event.seat))
        elif isinstance(event, Began):
            news.append(Report(event.happening.value))
    return news
