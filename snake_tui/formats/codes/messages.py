"""The line that a player sends, and the runs in a message that a player has got."""

from typing import NamedTuple

from snake_tui.errors import InputError
from snake_tui.formats import replay_file
from snake_tui.formats.codes.contents import decode, encode
from snake_tui.formats.codes.envelope import find_codes
from snake_tui.runs import wording
from snake_tui.runs.limits import MAX_TICKS, tick_cost
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.shared_run import SharedRun
from snake_tui.runs.strip import strip_of
from snake_tui.system.files import MEGABYTE, check_length
from snake_tui.translation import tr, tr_n

CHAT_LIMIT = 1900  # Characters. Discord takes 2,000 in a message.


class Found(NamedTuple):
    runs: list[SharedRun]
    faults: list[InputError]


def share_line(run: SharedRun) -> str:
    code = encode(run)  # First, as it refuses a run that is too long to play through.
    result, stars, title = run.result, run.played[1], run.title
    setup, counts = run.record.setup, run.placing.counts
    news = tr_n(
        "{name} scored {count:,} point in {title}",
        "{name} scored {count:,} points in {title}",
        result.score,
        name=run.name,
        title=title,
    )
    boast = setup.mode.deck.boast(run.played[0].game) if setup.mode.deck else ""
    if result.is_won and not boast:
        news = tr(
            "{name} cleared {title} in {time}",
            name=run.name,
            title=title,
            time=wording.exact(result.time_ms),
        )
    if result.is_won and stars and counts:
        levels = setup.levels[setup.first_stage - 1 :]
        most = sum(level.most_stars for level in levels)
        news += f" ★{stars}/{most}" if levels[1:] else f" {wording.stars(stars, most)}"
    if not counts:
        news += " (" + tr("unranked") + ")"
    if boast:
        news += f" {boast}"
    if name := setup.stage_info().shared_name:
        news = f"{name} {strip_of(run.record)} {news}"
    return tr("{news}. Beat it:", news=news) + f" snake-tui race {code}"


def has_runs(text: str) -> bool:
    """Whether a text is a replay file, or has a code in it, sound or not."""
    return _is_replay(text) or next(find_codes(text), None) is not None


def _is_replay(text: str) -> bool:
    return text.lstrip().startswith("{") and replay_file.KIND in text


def read_message(text: str) -> Found:
    """The runs in a message or a replay file. Raises the first fault, if it has no good run."""
    if _is_replay(text):
        replay = replay_file.parse_replay(text)
        unknown = PlayOptions().as_practice()  # A file does not say how its run was played.
        return Found([SharedRun.of(replay.record, replay.name, unknown)], [])
    check_length(len(text), MEGABYTE)
    found, work = Found([], []), 0
    for code in list(find_codes(text)):  # Too many are refused before any is played.
        try:
            if isinstance(code, InputError):
                raise code
            run = decode(code)
            work += len(run.record.moves) * tick_cost(run.record.setup)
            if work > MAX_TICKS:
                raise InputError(tr("these runs are too long to check at once; paste fewer"))
            if run.played[0].ticks:
                found.runs.append(run)
        except InputError as fault:
            found.faults.append(fault)
    if not found.runs:
        raise next(
            iter(found.faults), InputError(tr("no challenge code found; one starts with SNK"))
        )
    return found
