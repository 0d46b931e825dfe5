"""The JSON Lines that `battlesnake play --output` writes: the game, each turn, then the result."""

import json

from snake_tui.battlesnake.requests import Requests, game_object
from snake_tui.matches.match import Match, MatchRecord
from snake_tui.system.files import MEGABYTE, check_length

MOST_BYTES = 64 * MEGABYTE


def dump_log(record: MatchRecord) -> str:
    """The text of a log. It refuses a game whose log would be too large to open."""
    lineup, match, requests = record.lineup, Match(record.lineup), Requests(record.lineup)
    lines = [_line(game_object(lineup)), requests.text(match.world, match.last_turn, 0)]
    for turn in record.rounds[0] if record.rounds else ():
        match.step(turn)
        lines.append(requests.text(match.world, turn, 0))
    if match.is_over:
        winner = match.winner
        names = (
            ("", "") if winner is None else (lineup.snake_id(winner), lineup.shared_name(winner))
        )
        is_draw = winner is None and len(lineup.seats) > 1
        lines.append(_line({"winnerId": names[0], "winnerName": names[1], "isDraw": is_draw}))
    check_length(len(text := "\n".join(lines) + "\n"), MOST_BYTES)
    return text


def _line(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
