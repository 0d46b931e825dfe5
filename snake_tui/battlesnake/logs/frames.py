"""The ladder's frames, in the form of the requests that the bots got."""

from collections.abc import Iterable
from typing import NamedTuple

from snake_tui.battlesnake import forms
from snake_tui.battlesnake.forms import Json, object_in, whole
from snake_tui.battlesnake.protocol import SETTINGS, UNUSED_SETTINGS
from snake_tui.matches.lineup import USUAL_TIMEOUT_MS

USUAL_SIDES = (11, 19, 25)


class StatedDeath(NamedTuple):
    """A death as a frame states it.

    `snake` is as it lay after the fatal move, and `by` is its killer's id.
    """

    cause: str
    turn: int
    by: str
    snake: Json


def board_of(frame: Json) -> Json:
    """Without its size."""
    living = [snake for snake in frame["snakes"] if not snake.get("death")]
    return {
        "snakes": list(map(_snake, living)),
        "food": _points(frame.get("food")),
        "hazards": _points(frame.get("hazards")),
    }


def errors_in(frame: Json) -> dict[str, str]:
    """What was wrong with the replies that led to this frame, by snake."""
    return {snake["id"]: str(snake["error"]) for snake in frame["snakes"] if snake.get("error")}


def deaths_in(frame: Json) -> dict[str, StatedDeath]:
    deaths = {}
    for snake in frame["snakes"]:
        if death := object_in(snake, "death"):
            forms.check(death, forms.DeathForm)
            cause, turn, by = str(death["cause"]), whole(death["turn"]), death.get("eliminatedBy")
            deaths[snake["id"]] = StatedDeath(cause, turn, str(by), _snake(snake))
    return deaths


def game_of(info: Json) -> Json:
    """What the file does not say is as in a standard game."""
    given = object_in(info, "ruleset")
    usual = {"foodSpawnChance": 15, "minimumFood": 1, "hazardDamagePerTurn": 14}
    given = {"hazardDamagePerTurn": given.get("damagePerTurn"), **given}
    given |= object_in(given, "settings")
    given |= object_in(given, "royale")
    settings: Json = {
        key: usual[key] if given.get(key) in (None, "") else whole(given[key]) for key in SETTINGS
    }
    settings["royale"] = {"shrinkEveryNTurns": whole(given.get("shrinkEveryNTurns") or 25)}
    name = given.get("name") or info.get("rulesetName") or "standard"
    return {
        "id": str(info.get("id") or "frames"),
        "ruleset": {"name": name, "version": "", "settings": settings | UNUSED_SETTINGS},
        "map": info.get("map") or given.get("map") or "standard",
        "timeout": whole(info.get("snakeTimeout") or info.get("timeout") or USUAL_TIMEOUT_MS),
        "source": "",
    }


def likely_side(reach: int, deaths: Iterable[StatedDeath]) -> int:
    """The side of a square board on which nothing lives past `reach`.

    A crash into a far wall tells it.
    """
    crashes = (death.snake["head"].values() for death in deaths if death.cause == "wall-collision")
    far_walls: list[int] = [far for head in crashes if (far := max(head)) > reach]
    return min(far_walls or [side for side in USUAL_SIDES if side > reach] or [reach + 1])


def reach_of(board: Json) -> int:
    """The greatest coordinate in use. Hazards may be listed off the board."""
    listed = (board["food"], *(snake["body"] for snake in board["snakes"]))
    return max((max(point.values()) for points in listed for point in points), default=0)


def _snake(snake: Json) -> Json:
    body = _points(snake["body"])
    looks = {"color": "color", "head": "headType", "tail": "tailType"}
    return {
        "id": snake["id"],
        "name": snake.get("name") or snake["id"],
        "latency": str(snake.get("latency") or ""),
        "health": whole(snake["health"]),
        "body": body,
        "head": body[0],
        "length": len(body),
        "shout": snake.get("shout") or "",
        "squad": "",
        "customizations": {ours: snake.get(key) or "default" for ours, key in looks.items()},
    }


def _points(listed: list[Json] | None) -> list[Json]:
    return [{"x": whole(point["x"]), "y": whole(point["y"])} for point in listed or ()]
