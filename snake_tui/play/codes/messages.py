"""The line that a player sends, and the runs in a message that a player has got."""

from typing import NamedTuple

from snake_tui.errors import InputError
from snake_tui.files import MEGABYTE, check_length
from snake_tui.play import times, titles
from snake_tui.play.codes.contents import decode, encode
from snake_tui.play.codes.envelope import find_codes
from snake_tui.play.shared_run import SharedRun
from snake_tui.translation import tr, tr_n

CHAT_LIMIT = 1900  # Characters. Discord takes 2,000 in a message.


class Found(NamedTuple):
    runs: list[SharedRun]
    faults: list[InputError]


def share_line(run: SharedRun) -> str:
    code = encode(run)  # First, as it refuses a run that is too long to play through.
    result, stars, contest = run.result, run.played[1], run.contest
    title, stages = (
        titles.with_speed(contest.title, run.speed),
        contest.last_stage + 1 - contest.first_stage,
    )
    news = tr_n(
        "{name} scored {count:,} point in {title}",
        "{name} scored {count:,} points in {title}",
        result.score,
        name=run.name,
        title=title,
    )
    if result.is_won:
        news = tr(
            "{name} cleared {title} in {time}",
            name=run.name,
            title=title,
            time=times.exact(result.time_ms),
        )
    if result.is_won and stars:
        news += f" {times.stars(stars)}" if stages == 1 else f" ★{stars}/{3 * stages}"
    if run.is_practice:
        news += " (" + tr("practice") + ")"
    return tr("{news}. Beat it:", news=news) + f" snake-tui race {code}"


def read_message(text: str) -> Found:
    """Raises the first fault, if there is no good code at all."""
    check_length(len(text), MEGABYTE)
    found = Found([], [])
    for code in list(find_codes(text)):  # Too many are refused before any is played.
        try:
            if isinstance(code, InputError):
                raise code
            run = decode(code)
            if run.played[0].ticks:
                found.runs.append(run)
        except InputError as fault:
            found.faults.append(fault)
    if not found.runs:
        raise next(
            iter(found.faults), InputError(tr("no challenge code found; one starts with SNK"))
        )
    return found
