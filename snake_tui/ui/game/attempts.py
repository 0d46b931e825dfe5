"""A new or a continued attempt, with the options that the stored progress allows."""

from contextlib import suppress
from dataclasses import replace
from sqlite3 import Connection

from snake_tui.errors import InputError
from snake_tui.levels.daily import today
from snake_tui.runs import ranking
from snake_tui.runs.attempt import Attempt, EarlierResults
from snake_tui.runs.options import Opponent, PlayOptions, RunKind
from snake_tui.runs.setup import Achieved, Setup
from snake_tui.runs.tables import TableKey, judge
from snake_tui.storage import feats, progress, runs, scores, splits
from snake_tui.ui.kit.context import Context


def new_attempt(context: Context, setup: Setup, options: PlayOptions) -> Attempt:
    """Begin an attempt. This reads the database, so it is not for the screen's thread."""
    store, has_progress = context.store, setup.mode.has_progress
    cleared = set(store.read(progress.clears, setup.pack)) if has_progress else set[int]()
    ghosts = store.read(progress.ghosts, setup) if has_progress else {}
    asked = options if options.is_race else replace(options, speed=context.settings.speed)
    achieved = Achieved(cleared, store.read(progress.total_stars), store.read(feats.names))
    admitted = setup.mode.admission.admit(setup, asked, achieved, today())
    setup, options = admitted.setup, admitted.options
    if admitted.why_locked and not options.is_race:
        context.inform(admitted.why_locked)
    placing = judge(setup, options)
    options = replace(options, kind=placing.kind)  # So that the scoreboard says it from the start.
    if admitted.races_the_best:
        options = replace(options, ghosts=store.read(_best_run, placing.table))
    if asked.kind is RunKind.RANKED and not placing.counts and setup.first_stage in ghosts:
        # With no rank at stake, the stage has the apples that its ghost had.
        setup = replace(setup, seed=ghosts[setup.first_stage].setup.seed)
    attempt = Attempt(setup, options)
    attempt.race_stages(ghosts)
    attempt.earlier = store.read(_earlier, attempt)
    return attempt


def resumed_attempt(context: Context, uid: str) -> Attempt:
    attempt = context.store.resume(uid)
    attempt.options = ranking.as_of(today(), attempt.setup, attempt.options)
    attempt.race_stages(context.store.read(progress.ghosts, attempt.setup))
    attempt.earlier = context.store.read(_earlier, attempt)
    return attempt


def _earlier(db: Connection, attempt: Attempt) -> EarlierResults:
    setup = attempt.setup
    if not setup.mode.has_progress:
        time_ms = scores.best_time(db, setup)
        times = splits.best(db, TableKey.of(setup, attempt.options.speed), attempt.uid)
        best_ms = {1: time_ms} if time_ms else {}
        return EarlierResults(best_ms, progress.total_stars(db), feats.names(db), times)
    best_ms = {stage: clear.best_ms for stage, clear in progress.clears_by_stage(db, setup).items()}
    return EarlierResults(best_ms, progress.total_stars(db), feats.names(db))


def _best_run(db: Connection, table: TableKey) -> tuple[Opponent, ...]:
    with suppress(InputError):
        if best := scores.best(db, table):
            record = runs.load(db, best)[0]
            return (Opponent("", record.setup.seed, record.moves),)
    return ()
