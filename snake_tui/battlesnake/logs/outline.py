"""The little of a board that tells whether it belongs to the same game as another."""

import json
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from snake_tui.battlesnake.forms import Json, whole
from snake_tui.errors import InputError
from snake_tui.text import quoted
from snake_tui.translation import tr

Point = tuple[int, int]


class SharedIdError(InputError):
    pass


class SnakeOutline(NamedTuple):
    """`neck` is where the head was a turn ago. A snake of length 1 has none."""

    head: Point
    neck: Point | None
    length: int

    @classmethod
    def of(cls, snake: Json) -> "SnakeOutline":
        head, *neck = map(_point, snake["body"][:2])
        return cls(head, neck[0] if neck else None, len(snake["body"]))

    def can_become(self, later: "SnakeOutline", turns: int, *, wraps: bool) -> bool:
        if later.length < self.length:
            return False
        if turns == 1 and later.neck:
            return later.neck == self.head
        distance = abs(later.head[0] - self.head[0]) + abs(later.head[1] - self.head[1])
        return wraps or distance <= turns


class Outline(NamedTuple):
    """A board's snakes by their ids. The `dead` lie where their fatal moves took them."""

    turn: int
    living: dict[str, SnakeOutline]
    dead: dict[str, SnakeOutline]
    wraps: bool

    def can_become(self, later: "Outline") -> bool:
        """Whether the snakes could have got from here to there in the turns between."""
        turns = later.turn - self.turn
        return turns > 0 and all(
            snake_id in self.living
            and self.living[snake_id].can_become(snake, turns, wraps=self.wraps)
            for snake_id, snake in later.living.items()
        )

    def leads_straight_to(self, later: "Outline") -> bool:
        """Whether the later board is the next, or shows how a snake died on leaving this one."""
        return later.turn == self.turn + 1 or any(
            snake_id in self.living and snake.neck == self.living[snake_id].head
            for snake_id, snake in later.dead.items()
        )


def outlines_of(snakes: Iterable[Json]) -> dict[str, SnakeOutline]:
    return {str(snake["id"]): SnakeOutline.of(snake) for snake in snakes}


def digest_of(board: Json, ruleset: Json | None = None) -> int:
    """A number that is the same for two boards with the same snakes, food, hazards and rules."""
    snakes = {str(snake["id"]): (snake["health"], snake["body"]) for snake in board["snakes"]}
    food, hazards = (sorted(map(_point, board.get(key) or ())) for key in ("food", "hazards"))
    return hash((json.dumps([snakes, ruleset], sort_keys=True), tuple(food), tuple(hazards)))


def check_ids(board: Json, line: int) -> None:
    ids = Counter(str(snake["id"]) for snake in board["snakes"])
    for snake_id, count in ids.most_common(1):
        if count > 1:
            cause = tr("two snakes have the id {id}", id=quoted(snake_id, 60))
            raise SharedIdError(cause, line=line)


def _point(point: Json) -> Point:
    return whole(point["x"]), whole(point["y"])
