"""What lives and stands in a room, one to a cell, and how it moves."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from snake_tui.descent import cells
from snake_tui.descent.generator import apple_places
from snake_tui.descent.parts import PLAYER, RoomPiece
from snake_tui.descent.second.ledger import Doses
from snake_tui.descent.second.settings import settings_of
from snake_tui.descent.second.species import Species
from snake_tui.engine.geometry import DIRECTIONS, DOWN, Cell, Direction, distance, moved
from snake_tui.engine.level import Level
from snake_tui.engine.world import Marker, World


class Critter(NamedTuple):
    """A creature or a thing in one cell, which does nothing until it `wakes_at`."""

    species: Species
    health: int
    wakes_at: int
    heading: Direction = DOWN
    venom: int = 0
    doses: Doses = {}


class Critters(RoomPiece):
    """A room's critters by cell, and how many of each species have been `beaten`.

    `bait` is what beetles make for in place of the snake.
    """

    def __init__(self, level: Level) -> None:
        self.at: dict[Cell, Critter] = {}
        self.beaten = dict.fromkeys(Species, 0)
        self.bait: Cell | None = None
        self.reserved: frozenset[Cell] = frozenset()  # For the goal.

    def __copy__(self) -> Critters:
        twin = Critters.__new__(Critters)
        vars(twin).update(vars(self), at=dict(self.at), beaten=dict(self.beaten))
        return twin

    def cells_of(self, species: Species) -> list[Cell]:
        return [cell for cell, critter in self.at.items() if critter.species is species]

    def markers(self, world: World) -> dict[Cell, Marker]:
        return {
            cell: Marker(
                critter.species.value,
                is_pending=critter.wakes_at > world.tick and critter.species is Species.BEETLE,
                tint="venom-gem" if critter.venom else "",
            )
            for cell, critter in self.at.items()
        }


def is_vacant(world: World, critters: Critters, cell: Cell) -> bool:
    if cell in critters.at or cell in critters.reserved or cell in world.apples:
        return False
    is_inside = not cells.is_border(cell) and cell not in world.terrain.solid
    return is_inside and not any(cell in who.snake for who in world.alive)


def far_place(world: World, away: int | None = None) -> Cell | None:
    """A vacant cell, in the open and `away` from the head: by default, as a critter is."""
    settings = settings_of(world)
    away = settings.critter_distance if away is None else away
    critters, places = Critters.of(world), apple_places(world.level.terrain)
    head = world.contestants[PLAYER].snake.head
    for _ in range(settings.placing_tries):
        cell = world.chance.choice(places)
        if distance(cell, head) >= away and is_vacant(world, critters, cell):
            return cell
    return None


def vacant_near(world: World, centre: Cell) -> list[Cell]:
    """The vacant cells round a cell, nearest first."""
    critters, reach = Critters.of(world), settings_of(world).drop_reach
    near = (cell for cell in cells.around(centre, reach) if is_vacant(world, critters, cell))
    return sorted(near, key=lambda cell: distance(cell, centre))


def spawn(world: World, species: Species, places: Iterable[Cell | None]) -> None:
    critters, settings = Critters.of(world), settings_of(world)
    health = settings.critter_health[species] * settings.toughness
    for cell in places:
        if cell and len(critters.at) < settings.most_critters:
            heading = world.chance.choice(DIRECTIONS)
            critters.at[cell] = Critter(
                species, health, world.tick + settings.waking_ticks, heading
            )


def scatter(world: World, species: Species, count: int, away: int | None = None) -> None:
    spawn(world, species, (far_place(world, away) for _ in range(count)))


def hatch(world: World, centre: Cell | None, count: int) -> None:
    """Put beetles round a cell."""
    spawn(world, Species.BEETLE, vacant_near(world, centre)[:count] if centre else ())


def roam(world: World) -> list[Cell]:
    """Let those move whose beat it is. Gives the beetles that are at what they want."""
    critters, settings = Critters.of(world), settings_of(world)
    tick, snake = world.tick, world.contestants[PLAYER].snake
    beats = {  # They are staggered, so that not everything moves at once.
        Species.BEETLE: tick % settings.beetle_beat == 0,
        Species.MOUSE: (tick - 1) % settings.mouse_beat == 0,
        Species.PATROL: (tick - 2) % settings.patrol_beat == 0,
    }
    arrived = []
    for cell, critter in list(critters.at.items()):
        if critter.wakes_at > tick or not beats.get(critter.species):
            continue
        if critter.species is Species.PATROL:
            _pace(world, critters, cell, critter)
        elif critter.species is Species.MOUSE:
            if distance(cell, snake.head) <= settings.mouse_sight:
                _step(world, critters, cell, snake.head, -1)
        elif _is_at_its_meal(world, critters, cell):
            arrived.append(cell)
        else:
            _step(world, critters, cell, critters.bait or _nearest_flank(world, cell), 1)
    return arrived


def _nearest_flank(world: World, cell: Cell) -> Cell:
    """The segment of the player's snake that a beetle in this cell makes for."""
    settings, snake = settings_of(world), world.contestants[PLAYER].snake
    flanks = islice(snake, settings.first_flank, None, settings.flank_every)
    return min(flanks, key=lambda flank: distance(flank, cell), default=snake.tail)


def _is_at_its_meal(world: World, critters: Critters, cell: Cell) -> bool:
    """Whether a beetle can gnaw. It cannot near the head, so that it is safe to hunt one."""
    snake = world.contestants[PLAYER].snake
    if critters.bait:
        return distance(cell, critters.bait) == 1
    is_beside = any(moved(cell, way) in snake for way in DIRECTIONS)
    return is_beside and distance(cell, snake.head) > settings_of(world).gnaw_free_reach


def _step(world: World, critters: Critters, cell: Cell, goal: Cell, toward: int) -> None:
    """Step toward a cell, or away from it. Where that is barred, it follows the obstacle."""
    critter = critters.at[cell]
    ways = [way for way in DIRECTIONS if is_vacant(world, critters, moved(cell, way))]

    def merit(way: Direction) -> tuple[bool, int]:
        x, y = moved(cell, way)
        return way is critter.heading.opposite, toward * ((x - goal[0]) ** 2 + (y - goal[1]) ** 2)

    if ways:
        way = min(ways, key=merit)
        critters.at[moved(cell, way)] = critters.at.pop(cell)._replace(heading=way)


def _pace(world: World, critters: Critters, cell: Cell, patrol: Critter) -> None:
    """Move a patrol to and fro. It never steps in just ahead of the head."""
    snake, ahead = world.contestants[PLAYER].snake, moved(cell, patrol.heading)
    reach = range(1, settings_of(world).patrol_free_reach + 1)
    if ahead in (moved(snake.head, snake.heading, steps) for steps in reach):
        return
    if is_vacant(world, critters, ahead):
        critters.at[ahead] = critters.at.pop(cell)
    else:
        critters.at[cell] = patrol._replace(heading=patrol.heading.opposite)
