"""The ladder's frames, in the form of the requests that the bots got."""

from collections.abc import Iterable
from typing import NamedTuple

from snake_tui.play.lineup import USUAL_TIMEOUT_MS
from snake_tui.versus.protocol import SETTINGS, UNUSED_SETTINGS, Json, whole

USUAL_SIDES = (11, 19, 25)


class StatedDeath(NamedTuple):
    """`snake` is as it lay after the fatal move, and `by` is its killer's id."""

    cause: str
    turn: int
    by: str
    snake: Json


def board_of(frame: Json) -> Json:
    """Without its size."""
    living = [snake for snake in frame["Snakes"] if not snake.get("Death")]
    return {
        "snakes": list(map(_snake, living)),
        "food": _points(frame.get("Food")),
        "hazards": _points(frame.get("Hazards")),
    }


def errors_in(frame: Json) -> dict[str, str]:
    """By snake: what was wrong with the reply that led to this frame."""
    return {snake["ID"]: str(snake["Error"]) for snake in frame["Snakes"] if snake.get("Error")}


def deaths_in(frame: Json) -> dict[str, StatedDeath]:
    return {
        snake["ID"]: StatedDeath(
            str(death["Cause"]), whole(death["Turn"]), death.get("EliminatedBy"), _snake(snake)
        )
        for snake in frame["Snakes"]
        if (death := snake.get("Death"))
    }


def game_of(info: Json) -> Json:
    """What the file does not say is as in a standard game."""
    given = info.get("Ruleset") or {}
    usual = {"foodSpawnChance": 15, "minimumFood": 1, "hazardDamagePerTurn": 14}
    given = {"hazardDamagePerTurn": given.get("damagePerTurn"), **given}
    settings: Json = {
        key: usual[key] if given.get(key) in (None, "") else whole(given[key]) for key in SETTINGS
    }
    settings["royale"] = {"shrinkEveryNTurns": whole(given.get("shrinkEveryNTurns") or 25)}
    name = given.get("name") or info.get("RulesetName") or "standard"
    return {
        "id": str(info.get("ID") or "frames"),
        "ruleset": {"name": name, "version": "", "settings": settings | UNUSED_SETTINGS},
        "map": info.get("Map") or given.get("map") or "standard",
        "timeout": whole(info.get("SnakeTimeout") or USUAL_TIMEOUT_MS),
        "source": "",
    }


def likely_side(reach: int, deaths: Iterable[StatedDeath]) -> int:
    """Of a square board on which nothing lives past `reach`. A crash into a far wall tells it."""
    crashes = (it.snake["head"].values() for it in deaths if it.cause == "wall-collision")
    far_walls: list[int] = [far for head in crashes if (far := max(head)) > reach]
    return min(far_walls or [side for side in USUAL_SIDES if side > reach] or [reach + 1])


def reach_of(board: Json) -> int:
    """The greatest coordinate in use. Hazards may be listed off the board."""
    listed = (board["food"], *(snake["body"] for snake in board["snakes"]))
    return max((max(point.values()) for points in listed for point in points), default=0)


def _snake(snake: Json) -> Json:
    body = _points(snake["Body"])
    looks = {"color": "Color", "head": "HeadType", "tail": "TailType"}
    return {
        "id": snake["ID"],
        "name": snake.get("Name") or snake["ID"],
        "latency": str(snake.get("Latency") or ""),
        "health": whole(snake["Health"]),
        "body": body,
        "head": body[0],
        "length": len(body),
        "shout": snake.get("Shout") or "",
        "squad": "",
        "customizations": {ours: snake.get(key) or "default" for ours, key in looks.items()},
    }


def _points(listed: list[Json] | None) -> list[Json]:
    return [{"x": whole(point["X"]), "y": whole(point["Y"])} for point in listed or ()]
