"""What bots are sent. A turn's board is written once, however many of them get it."""

import json
from collections.abc import Iterable, Sequence
from functools import lru_cache

from snake_tui.battlesnake.forms import Json
from snake_tui.battlesnake.protocol import SETTINGS, UNUSED_SETTINGS, point
from snake_tui.engine import Cell
from snake_tui.engine.battlesnake import hazards_in
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.starts import official_area
from snake_tui.engine.world import World
from snake_tui.matches.history import History
from snake_tui.matches.lineup import Lineup
from snake_tui.matches.match import Reply

_text = json.JSONEncoder(separators=(",", ":")).encode


def game_object(lineup: Lineup) -> Json:
    ours = lineup.rules.settings
    settings = {
        **{key: getattr(ours, name) for key, name in SETTINGS.items()},
        "royale": {"shrinkEveryNTurns": ours.shrink_every},
        **UNUSED_SETTINGS,
    }
    return {
        "id": lineup.id,
        "ruleset": {"name": lineup.rules.name, "version": "cli", "settings": settings},
        "map": ours.map,
        "timeout": lineup.timeout_ms,
        "source": "",
    }


class Requests:
    """The requests of one game.

    They are put together as text, which is most of a referee's own work.
    """

    def __init__(self, lineup: Lineup) -> None:
        self.lineup, self._game = lineup, _text(game_object(lineup))
        self._point = lru_cache(None)(lambda cell: _text(point(lineup.level, cell)))
        self._unchanging = [
            _text(
                {
                    "id": lineup.snake_id(number),
                    "name": lineup.shared_name(number),
                    "squad": "",
                    "customizations": dict(zip(("color", "head", "tail"), seat.looks, strict=True)),
                }
            ).removesuffix("}")
            for number, seat in enumerate(lineup.seats)
        ]
        self._turn: tuple[World, int] | None = None

    def text(self, world: World, before: Sequence[Reply], seat: int) -> str:
        """The request for a seat. `before` are the replies of the turn before."""
        if self._turn != (world, world.tick):
            self._turn = world, world.tick
            self._snakes = [
                self._snake(*pair) for pair in zip(world.contestants, before, strict=True)
            ]
            _, width, height = official_area(world.level)
            living = ",".join(self._snakes[contestant.seat] for contestant in world.alive)
            hazards = self._points(sorted(hazards_in(world).elements()))
            self._start = (
                f'{{"game":{self._game},"turn":{world.tick},"board":{{"height":{height},'
                f'"width":{width},"snakes":[{living}],"food":[{self._points(world.apples)}],'
                f'"hazards":[{hazards}]}},"you":'
            )
        return f"{self._start}{self._snakes[seat]}}}"

    def _snake(self, who: Contestant, before: Reply) -> str:
        body = self._fallen(who, who.out.cell) if who.out else who.body
        return (
            f'{self._unchanging[who.seat]},"latency":"{before.latency_ms}","health":{who.health},'
            f'"body":[{self._points(body)}],"head":{self._point(body[0])},"length":{len(body)},'
            f'"shout":{_text(before.shout)}}}'
        )

    def _fallen(self, who: Contestant, head: Cell) -> list[Cell]:
        """The official rules leave a dead snake where its last move took it, and let it grow."""
        body = [head, *who.body[: -2 if who.meal else -1]]
        has_grown = who.meal or (self.lineup.rules.settings.always_grows and len({*body[-2:]}) > 1)
        return [*body, body[-1]] if has_grown else body

    def _points(self, cells: Iterable[Cell]) -> str:
        return ",".join(map(self._point, cells))


def request(lineup: Lineup, world: World, before: Sequence[Reply], seat: int) -> Json:
    found: Json = json.loads(Requests(lineup).text(world, before, seat))
    return found


def request_in(game: History, seat: int, *, as_stored: bool = False) -> Json:
    """What a seat was sent on the turn that a game is at."""
    logged = game.logged_request(seat, as_stored=as_stored)
    return logged or request(game.lineup, game.moment.world, game.moment.before, seat)
