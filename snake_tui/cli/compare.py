"""`snake-tui compare`."""

from argparse import Namespace
from contextlib import closing
from dataclasses import replace

from snake_tui.cli.lineups import lineup_of
from snake_tui.cli.match_report import print_seats, warn_of_errors
from snake_tui.cli.output import print_json, print_line, print_note
from snake_tui.cli.progress_bar import with_progress
from snake_tui.cli.seats import greeted, seated
from snake_tui.engine.battlesnake import STANDARD
from snake_tui.errors import InputError
from snake_tui.matches.lineup import SeatKind
from snake_tui.matches.rivals import USUAL_THINK_MS
from snake_tui.translation import tr, tr_noop
from snake_tui.workbench.comparison import NEW, OLD, Comparison, ComparisonVerdict

_VERDICTS = {
    ComparisonVerdict.BETTER: tr_noop("{new} is better than {old}."),
    ComparisonVerdict.WORSE: tr_noop("{new} is worse than {old}."),
    ComparisonVerdict.UNDECIDED: tr_noop("Undecided: these games do not tell {new} from {old}."),
}


def run(arguments: Namespace) -> int:
    with seated([arguments.new, arguments.old, *arguments.against], ("new", "old")) as seats:
        if any(seat.kind is SeatKind.HUMAN for seat in seats):
            raise InputError(tr("only bots and rivals can be compared"))
        table = (seats[NEW], *seats[OLD + 1 :]) if arguments.against else seats
        lineup = lineup_of(arguments, table, STANDARD)
        if arguments.against:
            replace(lineup, seats=seats[OLD:]).checked()
        comparison = Comparison(lineup, greeted(seats))
        try:
            _play(comparison, arguments)
        except KeyboardInterrupt:
            if comparison.games:
                _report(comparison, arguments, is_solo=lineup.is_solo)
            raise
        _report(comparison, arguments, is_solo=lineup.is_solo)
    return 1 if comparison.verdict is ComparisonVerdict.WORSE else 0


def _play(comparison: Comparison, arguments: Namespace) -> None:
    """A bot that has gone ends it with an error. One that only dropped a request plays on."""
    pairs, jobs = arguments.games // 2, arguments.jobs
    think_ms = arguments.think or USUAL_THINK_MS
    with closing(
        comparison.play(pairs, think_ms, jobs, is_sequential=arguments.sequential)
    ) as play:
        for _ in with_progress(play, tr("Pairs of games"), pairs):
            tallies, latest = comparison.tallies, comparison.games - 1
            greeted(
                [tally.seat for tally in tallies if tally.cut_off and tally.cut_off[-1] >= latest]
            )


def _report(comparison: Comparison, arguments: Namespace, *, is_solo: bool) -> None:
    summary = comparison.summary()
    if arguments.json:
        print_json(summary)
    else:
        new, old = (comparison.entrants[side].name for side in (NEW, OLD))
        print_line(tr(_VERDICTS[comparison.verdict], new=new, old=old))
        line = tr_noop(
            "Its score is {score:.0%} after {games} games from seed {seed}, where half is even. "
            "The interval is {low:.1%} to {high:.1%}."
        )
        low, high = summary["interval"]
        print_line(
            tr(
                line,
                score=summary["score"],
                games=summary["games"],
                seed=summary["seed"],
                low=low,
                high=high,
            )
        )
        print_seats(comparison.tallies, is_solo=is_solo, has_intervals=False)
    warn_of_errors(comparison.tallies)
    if comparison.lost_late:
        news = tr_noop(
            "late replies may have decided this: {count} of {games} games were lost with one. "
            "Try fewer --jobs, or a longer --timeout"
        )
        print_note(tr(news, count=comparison.lost_late, games=comparison.games))
