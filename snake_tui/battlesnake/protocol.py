"""Battlesnake's requests, as boards and rules. Its y runs upward; that is turned here alone."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from snake_tui.battlesnake.forms import Json, object_in, whole
from snake_tui.engine import Cell, Direction, Level
from snake_tui.engine.battlesnake import STANDARD, VARIANTS, add_hazards, on_map
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.starts import official_area
from snake_tui.engine.world import Ruleset, World
from snake_tui.errors import InputError
from snake_tui.levels.arenas import official_board
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop

LARGEST_SIDE, MOST_SNAKES = 50, 16
SETTINGS = {
    "foodSpawnChance": "food_chance",
    "minimumFood": "minimum_food",
    "hazardDamagePerTurn": "hazard_damage",
}
_SQUAD = ("allowBodyCollisions", "sharedElimination", "sharedHealth", "sharedLength")
UNUSED_SETTINGS = {"hazardMap": "", "hazardMapAuthor": "", "squad": dict.fromkeys(_SQUAD, False)}

# The keys of requests and of the ladder's frames. Files have them in any case.
_KEYS = (
    *("game", "id", "ruleset", "name", "version", "settings", "map", "timeout", "source"),
    *("turn", "board", "width", "height", "food", "hazards", "snakes", "you", "x", "y"),
    *("health", "body", "head", "tail", "length", "latency", "shout", "customizations", "color"),
    *("royale", "shrinkEveryNTurns", *SETTINGS, *UNUSED_SETTINGS, *_SQUAD),
    *("rulesetName", "snakeTimeout", "damagePerTurn", "headType", "tailType"),
    *("death", "cause", "eliminatedBy", "error"),
)
_SPELLING = {key.lower(): key for key in _KEYS}


def parse(text: str) -> Json:
    """A request or a frame, with its keys spelt as the protocol spells them."""

    def respelt(found: Json) -> Json:
        return {_SPELLING.get(key.lower(), key): value for key, value in found.items()}

    parsed: Json = json.loads(text, object_hook=respelt)
    return parsed


def point(level: Level, cell: Cell) -> Json:
    edge, _, height = official_area(level)
    return {"x": cell[0] - edge, "y": edge + height - 1 - cell[1]}


def living_snakes(board: Json) -> list[Json]:
    """Some tools still list a snake that is marked as dead, or whose head has left the board."""
    xs, ys = range(whole(board["width"])), range(whole(board["height"]))

    def is_alive(snake: Json) -> bool:
        head = snake["body"][0]
        return whole(head["x"]) in xs and whole(head["y"]) in ys and not snake.get("death")

    return list(filter(is_alive, board["snakes"]))


def cells(level: Level, listed: Iterable[Json]) -> list[Cell]:
    edge, _, height = official_area(level)
    top = edge + height - 1
    return [(whole(point["x"]) + edge, top - whole(point["y"])) for point in listed]


def rules_in(game: Json) -> Ruleset:
    """Ours that are nearest, with the game's own name and settings.

    Of the maps, Royale's and Snail Mode's are played. Any other only has what lies on its board.
    """
    ruleset = object_in(game, "ruleset")
    given = object_in(ruleset, "settings")
    name = printable(str(ruleset.get("name", "standard"))[:64])
    map_name = printable(str(game.get("map") or "standard")[:64])
    steps_of = (
        "constrictor" if "constrictor" in name else "royale" if map_name == "royale" else name
    )
    rules = next((rules for rules in VARIANTS if rules.name == steps_of), STANDARD)
    values = {ours: given.get(key) for key, ours in SETTINGS.items()}
    values["shrink_every"] = object_in(given, "royale").get("shrinkEveryNTurns")
    numbers = {
        ours: _short(whole(value)) for ours, value in values.items() if value not in (None, "")
    }
    rules = replace(rules.with_settings(wraps="wrapped" in name, **numbers), name=name)
    return on_map(rules, map_name)


def _short(number: int) -> int:
    """A number cut down to what can be printed and divided, which is still past any real value."""
    return max(-999_999, min(number, 999_999))


@lru_cache(8)
def _board(width: int, height: int, wrap: bool) -> Level:
    if not (1 <= width <= LARGEST_SIDE and 1 <= height <= LARGEST_SIDE):
        cause = tr_noop("the board is {width}x{height}; each side must be from 1 to {most}")
        raise InputError(tr(cause, width=_short(width), height=_short(height), most=LARGEST_SIDE))
    return official_board((width, height), wrap=wrap)


def world_in(board: Json, rules: Ruleset, turn: int, snakes: Sequence[Json]) -> World:
    """A world with these snakes of the board's, in this order.

    The board must have a `BoardForm`. One that cannot be played raises `InputError`.
    """
    level = _board(whole(board["width"]), whole(board["height"]), rules.settings.wraps)
    if len(snakes) > MOST_SNAKES:
        cause = tr_noop("the board has {count} snakes; the limit is {most}")
        raise InputError(tr(cause, count=len(snakes), most=MOST_SNAKES))
    bodies = [cells(level, snake["body"]) for snake in snakes]
    if not all(level.terrain.is_floor(cell) for body in bodies for cell in body):
        raise InputError(tr("a snake lies outside the board"))
    contestants = [Contestant.along(body, level.terrain, Direction.UP) for body in bodies]
    for contestant, snake in zip(contestants, snakes, strict=True):
        contestant.health = _short(whole(snake["health"]))
    world = World(level, rules, contestants, str(turn))
    world.tick = whole(turn)
    world.add_food(filter(level.terrain.is_floor, cells(level, board.get("food") or ())))
    add_hazards(world, [*filter(level.terrain.is_floor, cells(level, board.get("hazards") or ()))])
    return world
