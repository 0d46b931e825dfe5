"""Putting tests to a bot or to one of our rivals."""

import json
from asyncio import Runner
from collections.abc import Iterator, Sequence
from contextlib import closing

from snake_tui.matches import rivals
from snake_tui.matches.lineup import Seat
from snake_tui.matches.match import Reply
from snake_tui.matches.rivals.view import view_of
from snake_tui.text import printable
from snake_tui.workbench.cases import Case

THINK_MS = 200  # As a rival that is served has.


def answers(seat: Seat, cases: Sequence[Case], timeout_ms: int | None) -> Iterator[Reply]:
    """A bot hears `/start` and `/end` round each, as it may keep something for each game."""
    if not seat.url:
        for case in cases:
            view = view_of(case.game.moment.world, case.game.you or 0)
            seed = printable(case.name)  # A file's name may have bytes that are no text.
            yield Reply(rivals.choose(seat.kind, view, seed, THINK_MS / 1000))
        return
    from snake_tui.battlesnake.bots import (
        Bot,
        greet,  # aiohttp is slow to import.
    )

    with closing(Runner()) as runner:
        runner.run(greet(seat))
        bot = Bot(seat)
        try:
            for case in cases:
                request, limit_ms = (
                    json.dumps(case.request),
                    timeout_ms or case.game.lineup.timeout_ms,
                )
                runner.run(bot.tell("start", request, limit_ms))
                reply = runner.run(bot.ask(request, limit_ms))
                runner.run(bot.tell("end", request, limit_ms))
                yield reply
        finally:
            runner.run(bot.close())
