"""The JSON Lines that `battlesnake play --output` writes: the game, each turn, then the result."""

import json

from snake_tui.files import MEGABYTE, check_length
from snake_tui.play.series import MatchRecord, Series
from snake_tui.versus.requests import Requests, game_object

MOST_BYTES = 64 * MEGABYTE


def dump_log(record: MatchRecord) -> str:
    """Refuses a game whose log would be too large to open."""
    lineup, series, requests = record.lineup, Series(record.lineup), Requests(record.lineup)
    lines = [_line(game_object(lineup)), requests.text(series.world, series.last_turn, 0)]
    for turn in record.rounds[0] if record.rounds else ():
        series.step(turn)
        lines.append(requests.text(series.world, turn, 0))
    if series.is_over:
        winner = series.winner
        names = (
            ("", "") if winner is None else (lineup.snake_id(winner), lineup.shared_name(winner))
        )
        is_draw = winner is None and len(lineup.seats) > 1
        lines.append(_line({"winnerId": names[0], "winnerName": names[1], "isDraw": is_draw}))
    check_length(len(text := "\n".join(lines) + "\n"), MOST_BYTES)
    return text


def _line(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
