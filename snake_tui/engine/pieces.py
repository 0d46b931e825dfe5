"""The pieces that a map can set out for the single game."""

from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Fate, Unlocked
from snake_tui.engine.geometry import Cell
from snake_tui.engine.level import Level
from snake_tui.engine.patrols import is_caught
from snake_tui.engine.world import Layer, Marker, Piece, World


class Doors(Piece):
    """Doors, which are walls until a snake has taken the key with their letter."""

    def __init__(self, level: Level) -> None:
        self.taken: frozenset[str] = frozenset()
        self.lying = dict(level.keys)

    @classmethod
    def is_in(cls, level: Level) -> bool:
        return bool(level.keys or level.doors)

    def update(self, world: World) -> None:
        for contestant in world.alive:
            if contestant.target in self.lying:
                self._unlock(world, contestant)

    def markers(self, world: World) -> dict[Cell, Marker]:
        shut = {
            cell: Marker("door", key) for cell, key in world.level.doors if key not in self.taken
        }
        return {cell: Marker("key", key) for cell, key in self.lying.items()} | shut

    def _unlock(self, world: World, contestant: Contestant) -> None:
        level, before, key = world.level, world.terrain, self.lying[contestant.target]
        self.taken |= {key}
        self.lying = {cell: key for cell, key in self.lying.items() if cell != contestant.target}
        world.terrain = level.terrain_with(self.taken)
        doors = tuple(cell for cell, letter in level.doors if letter == key)
        world.latest.changed += sorted(doors)
        world.tell(Unlocked(contestant.seat, contestant.target, doors))
        if floor := world.supply.floor:
            taken = {*before.reachable, *level.set_cells, *world.apples, *contestant.snake}
            for cell in sorted(world.terrain.reachable - taken):
                floor.add(cell)


class Numbers(Piece):
    """Numbered apples. Only the next one is an apple; the later ones are marks on the floor."""

    def __init__(self, level: Level) -> None:
        self.eaten = 0
        self._cells = level.numbered

    @classmethod
    def is_in(cls, level: Level) -> bool:
        return bool(level.numbered)

    @property
    def next_cell(self) -> Cell | None:
        return self._cells[self.eaten] if self.eaten < len(self._cells) else None

    def update(self, world: World) -> None:
        for contestant in world.alive:
            if contestant.meal and contestant.target == self.next_cell:
                self.eaten += 1
                world.add_food(self._cells[self.eaten : self.eaten + 1])

    def markers(self, world: World) -> dict[Cell, Marker]:
        left = enumerate(self._cells[self.eaten :], self.eaten + 1)
        return {cell: Marker("number", str(n), cell not in world.apples) for n, cell in left}


class Patrols(Piece):
    """Patrols, which go round their tracks and kill a head that meets one."""

    _TRACK, _PATROL = (
        Marker("track", layer=Layer.UNDER_APPLES),
        Marker("patrol", layer=Layer.OVER_SNAKES),
    )

    def __init__(self, level: Level) -> None:
        self.patrols = level.patrols

    @classmethod
    def is_in(cls, level: Level) -> bool:
        return bool(level.patrols)

    def catches(self, world: World, contestant: Contestant) -> Fate | None:
        is_met = is_caught(self.patrols, contestant.snake.head, contestant.target, world.tick)
        return Fate.PATROL if is_met else None

    def update(self, world: World) -> None:
        for route, beat in self.patrols:
            if world.tick % beat == 0:
                moves = world.tick // beat % len(route)
                world.latest.changed += route[moves - 1], route[moves]

    def markers(self, world: World) -> dict[Cell, Marker]:
        patrols = self.patrols
        tracks = {cell: self._TRACK for patrol in patrols for cell in patrol.route}
        return tracks | {patrol.at(world.tick): self._PATROL for patrol in patrols}


MAP_PIECES = (Doors, Numbers, Patrols)
