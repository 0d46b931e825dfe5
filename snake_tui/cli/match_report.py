"""The table and the warnings of `match` and `compare`."""

from collections.abc import Sequence

from snake_tui.cli.output import print_note, print_table
from snake_tui.matches import reply_errors
from snake_tui.text import as_spans
from snake_tui.translation import tr, tr_noop
from snake_tui.workbench.tally import SeatTally


def print_seats(tallies: Sequence[SeatTally], *, is_solo: bool, has_intervals: bool = True) -> None:
    """Print the table of seats.

    Where nobody can win, the turns survived take the place of the wins.
    """
    rows = []
    for seat in (tally.summary() for tally in tallies):
        row = {tr("Name"): seat["name"]}
        if is_solo:
            row[tr("Turns survived")] = seat["mean_turns_survived"]
        else:
            row[tr("Wins")] = seat["wins"]
        if has_intervals and not is_solo:
            row[tr("Interval (95%)")] = "{:.0%}-{:.0%}".format(*seat["win_interval"])
        deaths = ", ".join(f"{count} {fate}" for fate, count in seat["deaths"].items())
        row |= {
            tr("Late"): seat["late"],
            tr("Errors"): seat["errors"],
            tr("ms p50/95/99"): "/".join(map(str, seat["latency_ms"].values())),
            tr("Mean place"): f"{seat['mean_place']:.2f}",
            tr("Deaths"): deaths or tr("none"),
        }
        rows.append(row)
    print_table(list(rows[0]), [list(row.values()) for row in rows])


def warn_of_errors(tallies: Sequence[SeatTally]) -> None:
    for tally in tallies:
        if error := tally.first_error:
            print_note(
                tr(
                    "{name}'s first error, in game {game} on turn {turn}: {reason}",
                    name=tally.seat.command or tally.seat.name,
                    game=error.game,
                    turn=error.turn,
                    reason=reply_errors.in_words(error.kind),
                )
            )
        if tally.cut_off:
            news = tr_noop("{bot} could not be reached in these games, which still count: {games}")
            if tally.seat.command:
                news = tr_noop("{bot} failed to answer in these games, which still count: {games}")
            bot = tally.seat.command or tally.seat.url
            print_note(tr(news, bot=bot, games=as_spans(tally.cut_off)))
