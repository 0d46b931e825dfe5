"""The table and the warnings of `match` and `compare`."""

from collections.abc import Sequence
from itertools import groupby

from snake_tui.cli.output import print_note, print_table
from snake_tui.play import reply_errors
from snake_tui.translation import tr
from snake_tui.versus.tally import SeatTally


def print_seats(tallies: Sequence[SeatTally], *, is_solo: bool) -> None:
    """Where nobody can win, the turns survived take the place of the wins."""
    first = (tr("Turns survived"),) if is_solo else (tr("Wins"), tr("Interval (95%)"))
    replies = tr("Late"), tr("Errors"), tr("ms p50/95/99")
    rows = []
    for seat in (tally.summary() for tally in tallies):
        result = seat["wins"], "{:.0%}-{:.0%}".format(*seat["win_interval"])
        rows.append(
            (
                *(seat["name"], *([seat["mean_turns_survived"]] if is_solo else result)),
                *(seat["late"], seat["errors"], "/".join(map(str, seat["latency_ms"].values()))),
                f"{seat['mean_place']:.2f}",
                ", ".join(f"{count} {fate}" for fate, count in seat["deaths"].items())
                or tr("none"),
            )
        )
    print_table((tr("Name"), *first, *replies, tr("Mean place"), tr("Deaths")), rows)


def warn_of_errors(tallies: Sequence[SeatTally]) -> None:
    for tally in tallies:
        if error := tally.first_error:
            print_note(
                tr(
                    "{name}'s first error, in game {game} on turn {turn}: {reason}",
                    name=tally.seat.name,
                    game=error.game,
                    turn=error.turn,
                    reason=reply_errors.in_words(error.kind),
                )
            )
        if tally.cut_off:
            print_note(
                tr(
                    "{url} could not be reached in these games, which still count: {games}",
                    url=tally.seat.url,
                    games=_as_spans(tally.cut_off),
                )
            )


def _as_spans(numbers: Sequence[int]) -> str:
    """As in 1, 4-40."""
    runs = ([n for _, n in run] for _, run in groupby(enumerate(numbers), lambda it: it[1] - it[0]))
    return ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
