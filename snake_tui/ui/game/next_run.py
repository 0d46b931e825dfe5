"""The run that follows another: when one does, and with which setup and options."""

from snake_tui.levels import packs
from snake_tui.runs import ranking
from snake_tui.runs.attempt import Attempt
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.setup import Setup
from snake_tui.runs.wording import ENDINGS
from snake_tui.translation import tr


def begins_unasked(attempt: Attempt) -> bool:
    """Whether a death leads straight to a new try, because there is no rank to show."""
    run = attempt.run
    has_rank = attempt.placing.lists(run.score)
    return run.setup.mode.retries.come_unasked(run.setup) and bool(run.game.cause) and not has_rank


def last_words(attempt: Attempt) -> str:
    """How the snake died and its score, in a mode that says so on the next try's board."""
    cause = attempt.run.game.cause
    if cause and attempt.setup.mode.retries.come_unasked(attempt.setup):
        score = tr("Score {score}", score=attempt.run.score)
        return " ".join([tr(ENDINGS[cause].sentence), score])
    return ""


def from_same_stage(attempt: Attempt) -> tuple[Setup, PlayOptions]:
    return ranking.for_retry(attempt.run, attempt.options)


def from_first_stage(attempt: Attempt) -> tuple[Setup, PlayOptions]:
    options = ranking.for_options(seed=None, real_tick_ms=attempt.options.real_tick_ms)
    return attempt.setup.retry(1), options


def in_next_pack(attempt: Attempt) -> tuple[Setup, PlayOptions] | None:
    """The first stage of the next world, unless this was the last."""
    if after := packs.world_after(attempt.setup.pack):
        return CAMPAIGN.setup(1, packs.built_in(after)), PlayOptions()
    return None
