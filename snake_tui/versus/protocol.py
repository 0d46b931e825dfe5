"""Battlesnake's requests, to and from a match. Its y runs upward; that is turned here alone."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from operator import index
from typing import Any

from snake_tui.engine import Cell, Direction, Level
from snake_tui.engine.battlesnake import STANDARD, VARIANTS, add_hazards, hazards_in
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.starts import official_area
from snake_tui.engine.world import Ruleset, World
from snake_tui.errors import InputError
from snake_tui.levels.arenas import official_board
from snake_tui.play.lineup import Lineup
from snake_tui.play.series import Reply
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop

Json = dict[str, Any]
LARGEST_SIDE, MOST_SNAKES = 50, 16
_SETTINGS = {
    "foodSpawnChance": "food_chance",
    "minimumFood": "minimum_food",
    "hazardDamagePerTurn": "hazard_damage",
}
_SQUAD = ("allowBodyCollisions", "sharedElimination", "sharedHealth", "sharedLength")


def game_object(lineup: Lineup) -> Json:
    ours = lineup.rules.settings
    settings = {
        **{key: getattr(ours, name) for key, name in _SETTINGS.items()},
        "hazardMap": "",
        "hazardMapAuthor": "",
        "royale": {"shrinkEveryNTurns": ours.shrink_every},
        "squad": dict.fromkeys(_SQUAD, False),
    }
    return {
        "id": lineup.id,
        "ruleset": {"name": lineup.rules.name, "version": "cli", "settings": settings},
        "map": "standard",
        "timeout": lineup.timeout_ms,
        "source": "",
    }


def request(lineup: Lineup, world: World, before: Sequence[Reply], seat: int) -> Json:
    """`before` are the replies of the turn before."""
    level = world.level
    _, width, height = official_area(level)
    snakes = [_snake(lineup, world, n, reply) for n, reply in enumerate(before)]
    board = {
        "height": height,
        "width": width,
        "snakes": [it for it, each in zip(snakes, world.contestants, strict=True) if not each.out],
        "food": points(level, world.apples),
        "hazards": points(level, sorted(hazards_in(world).elements())),
    }
    return {"game": game_object(lineup), "turn": world.tick, "board": board, "you": snakes[seat]}


def _snake(lineup: Lineup, world: World, seat: int, before: Reply) -> Json:
    each = world.contestants[seat]
    # The official rules leave a dead snake where its last move took it.
    cells = [each.out.cell, *each.body[:-1]] if each.out else each.body
    body = points(world.level, cells)
    return {
        "id": lineup.snake_id(seat),
        "name": lineup.shared_name(seat),
        "latency": str(before.latency_ms),
        "health": each.health,
        "body": body,
        "head": body[0],
        "length": len(body),
        "shout": before.shout,
        "squad": "",
        "customizations": dict(
            zip(("color", "head", "tail"), lineup.seats[seat].looks, strict=True)
        ),
    }


def points(level: Level, cells: Iterable[Cell]) -> list[Json]:
    edge, _, height = official_area(level)
    top = edge + height - 1
    return [{"x": x - edge, "y": top - y} for x, y in cells]


def cells(level: Level, listed: Iterable[Json]) -> list[Cell]:
    edge, _, height = official_area(level)
    top = edge + height - 1
    return [(index(point["x"]) + edge, top - index(point["y"])) for point in listed]


def rules_in(game: Json) -> Ruleset:
    """Ours that are nearest, with the game's own name and settings. Maps only place things."""
    name = printable(str(game["ruleset"]["name"])[:64])
    given = game["ruleset"].get("settings") or {}
    steps_of = "constrictor" if "constrictor" in name else name
    rules = next((it for it in VARIANTS if it.name == steps_of), STANDARD)
    values = {ours: given.get(key) for key, ours in _SETTINGS.items()}
    values["shrink_every"] = (given.get("royale") or {}).get("shrinkEveryNTurns")
    numbers = {ours: _short(value) for ours, value in values.items() if isinstance(value, int)}
    return replace(rules.with_settings(wraps="wrapped" in name, **numbers), name=name)


def _short(number: int) -> int:
    """Past any real value, but still one that can be printed and divided."""
    return max(-999_999, min(number, 999_999))


@lru_cache(8)
def _board(width: int, height: int, wrap: bool) -> Level:
    if not (1 <= width <= LARGEST_SIDE and 1 <= height <= LARGEST_SIDE):
        cause = tr_noop("the board is {width}x{height}; each side must be from 1 to {most}")
        raise InputError(tr(cause, width=_short(width), height=_short(height), most=LARGEST_SIDE))
    return official_board((width, height), wrap=wrap)


def world_in(board: Json, rules: Ruleset, turn: int, snakes: Sequence[Json]) -> World:
    """With these snakes of the board's, in this order.

    It raises `InputError` for a board that cannot be played, or else one of `MISSHAPEN`.
    """
    level = _board(index(board["width"]), index(board["height"]), rules.settings.wraps)
    if len(snakes) > MOST_SNAKES:
        cause = tr_noop("the board has {count} snakes; the limit is {most}")
        raise InputError(tr(cause, count=len(snakes), most=MOST_SNAKES))
    bodies = [cells(level, snake["body"]) for snake in snakes]
    if not all(level.terrain.is_floor(cell) for body in bodies for cell in body):
        raise InputError(tr("a snake lies outside the board"))
    contestants = [Contestant.along(body, level.terrain, Direction.UP) for body in bodies]
    for each, snake in zip(contestants, snakes, strict=True):
        each.health = _short(index(snake["health"]))
    world = World(level, rules, contestants, str(turn))
    world.tick = index(turn)
    world.add_food(filter(level.terrain.is_floor, cells(level, board["food"] or ())))
    add_hazards(world, [*filter(level.terrain.is_floor, cells(level, board.get("hazards") or ()))])
    return world
