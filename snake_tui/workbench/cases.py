"""A test for a bot: a request, and the moves that are right in it."""

import json
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from snake_tui.battlesnake.forms import Json
from snake_tui.battlesnake.requests import request_in
from snake_tui.engine import Direction
from snake_tui.errors import InputError
from snake_tui.formats.recordings import logs_in
from snake_tui.matches.history import History
from snake_tui.text import quoted
from snake_tui.translation import tr
from snake_tui.workbench.explain import Explanation

FORMAT = 1
KIND = "snake-tui test"


class MovesSource(Enum):
    """Whose word it is that a test's moves are right."""

    FILE = auto()
    SEARCH = auto()


class Case(NamedTuple):
    """A test.

    `game` is the request as a game of one turn, whose `you` is the snake that is asked.
    """

    name: str
    request: Json
    allowed: tuple[Direction, ...]
    game: History
    about: str = ""
    judge: MovesSource = MovesSource.FILE

    @classmethod
    def of(cls, name: str, request: Json, allowed: Sequence[Direction], about: str = "") -> "Case":
        games = logs_in(json.dumps(request))
        if not games or (you := games[0].you) is None:
            raise InputError(tr("must be a request with a living `you`"), key="request")
        return cls(name, request_in(games[0], you), tuple(allowed), games[0], about)


def case_of(game: History, seat: int, explanation: Explanation) -> Case:
    """The test that an explanation with safe moves gives."""
    game.seek(explanation.position)
    about = f"These moves are sure to live until turn {explanation.safe_until}."
    if death := explanation.death:
        about = (
            f"It went {explanation.reply.move or '?'}, and was out on turn {death.tick}. {about}"
        )
    name = tr("{file}, turn {turn}", file=game.source_at(game.position), turn=explanation.turn)
    return Case.of(name, request_in(game, seat), explanation.safe, about)._replace(
        judge=MovesSource.SEARCH
    )


def dump_case(request: Json, allowed: Sequence[Direction], about: str = "") -> str:
    """A line for each key, with the short ones first."""
    document = {
        "kind": KIND,
        "format": FORMAT,
        "about": about,
        "allowed": allowed,
        "request": request,
    }
    lines = (f" {json.dumps(key)}: {json.dumps(value)}" for key, value in document.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def parse_moves(words: Sequence[object], key: str = "") -> list[Direction]:
    for word in words:
        if str(word).strip().lower() not in set(Direction):
            cause = tr("{text} is not one of up, down, left and right", text=quoted(word))
            raise InputError(cause, key=key)
    return list(dict.fromkeys(Direction(str(word).strip().lower()) for word in words))
