"""A test for a bot: a request, and the moves that are right in it."""

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from snake_tui.engine import Direction
from snake_tui.errors import InputError, naming
from snake_tui.play.documents import check_version, parse_document
from snake_tui.text import printable, quoted
from snake_tui.translation import tr
from snake_tui.versus.history import History
from snake_tui.versus.protocol import Json
from snake_tui.versus.recordings import Reading, games_in, logs_in
from snake_tui.workbench.explain import Explanation, explain, losers

FORMAT = 1
KIND = "snake-tui test"
_ALLOWED = re.compile(r'"allowed"\s*:')


class Case(NamedTuple):
    """`game` is the request as a game of one turn, whose `you` is the snake that is asked."""

    name: str
    request: Json
    allowed: tuple[Direction, ...]
    game: History
    about: str = ""

    @classmethod
    def of(cls, name: str, request: Json, allowed: Sequence[Direction], about: str = "") -> "Case":
        games = logs_in(json.dumps(request))
        if not games or games[0].you is None:
            raise InputError(tr("must be a request with a living `you`"), key="request")
        return cls(name, request, tuple(allowed), games[0], about)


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


def case_text(game: History, seat: int, explanation: Explanation) -> str:
    game.seek(explanation.position)
    death = explanation.death
    about = (
        f"It went {explanation.reply.move or '?'}, and was out on turn {death.tick}."
        if death
        else ""
    )
    return dump_case(game.request(seat), explanation.safe, about)


def parse_case(text: str, name: str) -> Case:
    """A test that is written by hand needs only `request` and `allowed`."""
    document = parse_document(text)
    if "format" in document:
        check_version(document, "format", FORMAT)
    given = document.get("allowed")
    moves = parse_moves([given] if isinstance(given, str) else document.field("allowed", list))
    about = printable(str(document.get("about", ""))[:200])
    return Case.of(name, document.field("request", dict), moves, about)


def parse_moves(words: Sequence[object]) -> list[Direction]:
    for word in words or [""]:
        if str(word).strip().lower() not in set(Direction):
            cause = tr("{text} is not one of up, down, left and right", text=quoted(word))
            raise InputError(cause, key="allowed")
    return list(dict.fromkeys(Direction(str(word).strip().lower()) for word in words))


def load_cases(paths: Sequence[Path], reading: Reading) -> list[Case]:
    """Test files count as they are. A game among them gives a test for each avoidable loss."""
    cases, texts = list[Case](), list[tuple[Path, str]]()

    def take(path: Path, text: str) -> bool:
        if is_test := KIND in text or bool(_ALLOWED.search(text)):
            texts.append((path, text))
        return is_test

    games = games_in(paths, reading, take)
    for path, text in texts:  # Not while reading, where a broken one would only be left out.
        with naming(path):
            cases.append(parse_case(text, str(path)))
    cases += _of_losses(games)
    if not cases:
        raise InputError(tr("no test or avoidable loss is there"), source=str(paths[0]))
    return cases


def _of_losses(games: Sequence[History]) -> Iterator[Case]:
    for game in games:
        for seat in losers(game):
            if (found := explain(game, seat)).safe:
                name = tr("{file}, turn {turn}", file=game.source, turn=found.turn)
                yield parse_case(case_text(game, seat, found), name)
