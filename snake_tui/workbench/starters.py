"""The positions that `snake-tui test` has of its own. `starters.toml` says how they are written."""

import tomllib
from importlib.resources import files
from typing import Any

from snake_tui.battlesnake.forms import Json
from snake_tui.battlesnake.logs import frames
from snake_tui.engine import Direction
from snake_tui.engine.geometry import OFFSET
from snake_tui.runs.record import TURN_OF
from snake_tui.workbench.cases import Case, MovesSource

SIDE, USUAL_HEALTH = 11, 90


def written() -> dict[str, dict[str, Any]]:
    return tomllib.loads(files(__package__).joinpath("starters.toml").read_text("utf-8"))


def starters() -> list[Case]:
    cases = (
        Case.of(
            name,
            _request(name, given),
            list(map(Direction, given["allowed"].split())),
            given["about"],
        )
        for name, given in written().items()
    )
    return [case._replace(judge=MovesSource.SEARCH) for case in cases]


def _request(name: str, given: dict[str, Any]) -> Json:
    """A starter's request. It is made by way of a frame, which gives it every field."""
    snakes = [
        {"id": f"snake-{n}", "name": "Other" if n else "You", "latency": "0", **_snake(text)}
        for n, text in enumerate(given["snakes"])
    ]
    frame = {
        "snakes": snakes,
        "food": _points(given.get("food", "")),
        "hazards": _points(given.get("hazards", "")),
    }
    board: Json = {"height": SIDE, "width": SIDE} | frames.board_of(frame)
    game = frames.game_of({"id": f"test-{name}", "rulesetName": given.get("rules")})
    return {"game": game, "turn": 40, "board": board, "you": board["snakes"][0]}


def _snake(text: str) -> Json:
    head, way_to_tail, *health = text.split()
    body = _points(head)
    for turn in map(TURN_OF.__getitem__, way_to_tail):
        dx, dy = OFFSET[turn] if turn else (0, 0)
        body.append({"x": (body[-1]["x"] + dx) % SIDE, "y": (body[-1]["y"] - dy) % SIDE})
    return {"body": body, "health": int(health[0]) if health else USUAL_HEALTH}


def _points(text: str) -> list[Json]:
    def span(part: str) -> range:
        first, _, last = part.partition("-")
        return range(int(first), int(last or first) + 1)

    pairs = (map(span, word.split(",")) for word in text.split())
    return [{"x": x, "y": y} for xs, ys in pairs for x in xs for y in ys]
