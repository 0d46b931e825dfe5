"""The ways into a match."""

from dataclasses import replace

from snake_tui.matches.history import History, RecordedMatch
from snake_tui.matches.lineup import Lineup, Seat, SeatKind
from snake_tui.matches.match import Match, MatchOptions, MatchRecord
from snake_tui.ui.kit.context import Context
from snake_tui.ui.versus.screen import MatchScreen, greeted
from snake_tui.ui.versus.viewer import MatchViewer


async def play(context: Context, lineup: Lineup, options: MatchOptions) -> MatchScreen:
    def named(seat: Seat) -> Seat:
        is_nameless = seat.kind is SeatKind.HUMAN and seat.name == seat.kind
        return seat._replace(name=context.settings.name) if is_nameless else seat

    lineup = replace(lineup, seats=tuple(map(named, lineup.seats)))
    return MatchScreen(Match(await greeted(context, lineup)), options)


async def watch(context: Context, played: MatchRecord | History) -> MatchViewer:
    if isinstance(played, History):
        return MatchViewer(played)
    return MatchViewer(await context.in_thread(lambda: RecordedMatch(played)))
