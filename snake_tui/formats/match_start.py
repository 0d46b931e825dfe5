"""What a match file holds if its settings are not the usual ones, or it began from a position."""

from dataclasses import replace
from operator import index
from typing import Any

from snake_tui.engine import Cell, Direction, Level
from snake_tui.engine.battlesnake import MAPS, add_hazards, hazards_in, on_map
from snake_tui.engine.contestant import FULL_HEALTH, Contestant
from snake_tui.engine.world import World
from snake_tui.formats.documents import Document
from snake_tui.matches.lineup import RULES, Lineup, rules_of

# The settings that a match may change, with the least and the most of each.
LIMITS = {
    "hazard_damage": (-100, 100),
    "food_chance": (0, 100),
    "minimum_food": (0, 2500),
    "shrink_every": (1, 10_000),
}


def dump(lineup: Lineup) -> dict[str, Any]:
    rules = lineup.rules
    own = rules.settings
    usual = rules_of(rules.name, rules.version).settings if rules.name in RULES else own
    changed = {
        it: getattr(own, it) for it in (*LIMITS, "map") if getattr(own, it) != getattr(usual, it)
    }
    found: dict[str, Any] = {"settings": changed} if changed else {}
    if world := lineup.position:
        found["position"] = {
            "turn": world.tick,
            "snakes": [{"body": it.body, "health": it.health} for it in world.contestants],
            "food": list(world.apples),
            "hazards": list(hazards_in(world).elements()),
        }
    return found


def read(document: Document, lineup: Lineup) -> Lineup:
    with document.reading("settings"):
        numbers = dict(document.get("settings", {}))
        name = MAPS[MAPS.index(numbers.pop("map", MAPS[0]))]
        if not all(LIMITS[key][0] <= index(it) <= LIMITS[key][1] for key, it in numbers.items()):
            raise ValueError
        lineup = replace(lineup, rules=on_map(lineup.rules.with_settings(**numbers), name))
    if "position" not in document:
        return lineup
    with document.reading("position"):
        return replace(lineup, position=_read_position(document["position"], lineup))


def _read_position(given: dict[str, Any], lineup: Lineup) -> World:
    level, snakes = lineup.level, []
    for snake in given["snakes"]:
        snakes.append(Contestant.along(_floor(level, snake["body"]), level.terrain, Direction.UP))
        snakes[-1].health = min(FULL_HEALTH, index(snake["health"]))
    world = World(level, lineup.rules, snakes, "")
    world.tick = index(given["turn"])
    world.add_food(_floor(level, given["food"]))
    add_hazards(world, _floor(level, given["hazards"]))
    return world


def _floor(level: Level, listed: list[list[int]]) -> list[Cell]:
    cells = [(index(x), index(y)) for x, y in listed]
    if not all(map(level.terrain.is_floor, cells)):
        raise ValueError
    return cells
