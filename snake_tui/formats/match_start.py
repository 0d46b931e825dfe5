"""What a match file holds if its settings are not the usual ones, or it began from a position."""

from dataclasses import replace

from msgspec import Struct

from snake_tui.engine import Cell, Direction
from snake_tui.engine.battlesnake import MAPS, add_hazards, hazards_in, on_map
from snake_tui.engine.contestant import FULL_HEALTH, Contestant
from snake_tui.engine.world import World
from snake_tui.errors import not_ours
from snake_tui.matches.lineup import RULES, SETTING_LIMITS, Lineup, rules_of

ChangedSettings = dict[str, int | str]


class StoredSnake(Struct):
    body: list[Cell]
    health: int


class StoredPosition(Struct):
    turn: int
    snakes: list[StoredSnake]
    food: list[Cell]
    hazards: list[Cell]


def changed_settings(lineup: Lineup) -> ChangedSettings:
    rules = lineup.rules
    own = rules.settings
    usual = rules_of(rules.name, rules.version).settings if rules.name in RULES else own
    names = (*SETTING_LIMITS, "map")
    values = {name: getattr(own, name) for name in names}
    return {name: value for name, value in values.items() if value != getattr(usual, name)}


def with_settings(lineup: Lineup, changed: ChangedSettings) -> Lineup:
    numbers = dict(changed)
    map_name = numbers.pop("map", MAPS[0])
    if map_name not in MAPS or not all(map(_is_allowed, numbers, numbers.values())):
        raise not_ours("settings")
    return replace(lineup, rules=on_map(lineup.rules.with_settings(**numbers), str(map_name)))


def _is_allowed(name: str, value: int | str) -> bool:
    if name not in SETTING_LIMITS or isinstance(value, str):
        return False
    least, most = SETTING_LIMITS[name]
    return least <= value <= most


def stored_position(world: World) -> StoredPosition:
    snakes = [StoredSnake(who.body, who.health) for who in world.contestants]
    return StoredPosition(world.tick, snakes, list(world.apples), [*hazards_in(world).elements()])


def with_position(lineup: Lineup, position: StoredPosition) -> Lineup:
    terrain, bodies = lineup.level.terrain, [snake.body for snake in position.snakes]
    places = [cell for cells in (*bodies, position.food, position.hazards) for cell in cells]
    if not (all(bodies) and all(map(terrain.is_floor, places))):
        raise not_ours("position")
    contestants = [Contestant.along(body, terrain, Direction.UP) for body in bodies]
    for contestant, snake in zip(contestants, position.snakes, strict=True):
        contestant.health = min(FULL_HEALTH, snake.health)
    world = World(lineup.level, lineup.rules, contestants, "")
    world.tick = position.turn
    world.add_food(position.food)
    add_hazards(world, position.hazards)
    return replace(lineup, position=world)
