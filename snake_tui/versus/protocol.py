"""Battlesnake's requests, to and from a match. Its y runs upward; that is turned here alone."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from operator import index
from typing import Any

from snake_tui.engine import Cell, Direction, Level
from snake_tui.engine.battlesnake import FOOD_CHANCE, MINIMUM_FOOD, RULESETS, SHRINK_EVERY
from snake_tui.engine.match import Contestant, Match, Rules
from snake_tui.engine.starts import official_area
from snake_tui.errors import InputError
from snake_tui.levels.arenas import official_board
from snake_tui.play.lineup import Lineup
from snake_tui.play.series import Reply
from snake_tui.translation import tr, tr_noop

Json = dict[str, Any]
LARGEST_SIDE, MOST_SNAKES = 50, 16
_SQUAD = ("allowBodyCollisions", "sharedElimination", "sharedHealth", "sharedLength")


def game_object(lineup: Lineup) -> Json:
    settings = {
        "foodSpawnChance": FOOD_CHANCE,
        "minimumFood": MINIMUM_FOOD,
        "hazardDamagePerTurn": RULESETS[lineup.rules].hazard_damage,
        "hazardMap": "",
        "hazardMapAuthor": "",
        "royale": {"shrinkEveryNTurns": SHRINK_EVERY},
        "squad": dict.fromkeys(_SQUAD, False),
    }
    return {
        "id": lineup.id,
        "ruleset": {"name": lineup.rules, "version": "cli", "settings": settings},
        "map": "standard",
        "timeout": lineup.timeout_ms,
        "source": "",
    }


def request(lineup: Lineup, match: Match, before: Sequence[Reply], seat: int) -> Json:
    """`before` are the replies of the turn before."""
    level = match.level
    _, width, height = official_area(level)
    snakes = [_snake(lineup, match, n, reply) for n, reply in enumerate(before)]
    board = {
        "height": height,
        "width": width,
        "snakes": [it for it, each in zip(snakes, match.contestants, strict=True) if not each.out],
        "food": points(level, match.apples),
        "hazards": points(level, sorted(match.hazards.elements())),
    }
    return {"game": game_object(lineup), "turn": match.tick, "board": board, "you": snakes[seat]}


def _snake(lineup: Lineup, match: Match, seat: int, before: Reply) -> Json:
    each = match.contestants[seat]
    # The official rules leave a dead snake where its last move took it.
    cells = [each.out.cell, *each.body[:-1]] if each.out else each.body
    body = points(match.level, cells)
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


def rules_in(game: Json) -> Rules:
    """Of ours, the nearest to those named. Maps only place things, and the boards show those."""
    ruleset = game["ruleset"]
    name, settings = str(ruleset["name"]), ruleset.get("settings") or {}
    rules = (
        RULESETS["constrictor"]
        if "constrictor" in name
        else RULESETS.get(name, RULESETS["standard"])
    )
    damage = _short(index(settings.get("hazardDamagePerTurn", rules.hazard_damage)))
    return replace(rules, wraps="wrapped" in name, hazard_damage=damage)


def _short(number: int) -> int:
    """Past any real value, but still one that can be printed and divided."""
    return max(-999_999, min(number, 999_999))


@lru_cache(8)
def _board(width: int, height: int, wrap: bool) -> Level:
    if not (1 <= width <= LARGEST_SIDE and 1 <= height <= LARGEST_SIDE):
        cause = tr_noop("the board is {width}x{height}; each side must be from 1 to {most}")
        raise InputError(tr(cause, width=_short(width), height=_short(height), most=LARGEST_SIDE))
    return official_board((width, height), wrap=wrap)


def match_in(board: Json, rules: Rules, turn: int, snakes: Sequence[Json]) -> Match:
    """With these snakes of the board's, in this order.

    It raises `InputError` for a board that cannot be played, or else one of `MISSHAPEN`.
    """
    level = _board(index(board["width"]), index(board["height"]), rules.wraps)
    if len(snakes) > MOST_SNAKES:
        cause = tr_noop("the board has {count} snakes; the limit is {most}")
        raise InputError(tr(cause, count=len(snakes), most=MOST_SNAKES))
    bodies = [cells(level, snake["body"]) for snake in snakes]
    if not all(level.terrain.is_floor(cell) for body in bodies for cell in body):
        raise InputError(tr("a snake lies outside the board"))
    contestants = [Contestant.along(body, level.terrain, Direction.UP) for body in bodies]
    for each, snake in zip(contestants, snakes, strict=True):
        each.health = _short(index(snake["health"]))
    match = Match(level, rules, contestants, str(turn))
    match.tick = index(turn)
    match.add_food(filter(level.terrain.is_floor, cells(level, board["food"] or ())))
    match.hazards = Counter(
        filter(level.terrain.is_floor, cells(level, board.get("hazards") or ()))
    )
    return match
