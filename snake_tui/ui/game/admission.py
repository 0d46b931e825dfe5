"""A new attempt, on the terms that the stored progress allows."""

from contextlib import suppress
from dataclasses import replace
from sqlite3 import Connection

from snake_tui.errors import InputError
from snake_tui.levels.daily import today
from snake_tui.play import standing
from snake_tui.play.attempt import Attempt
from snake_tui.play.setup import Mode, Setup
from snake_tui.play.terms import Terms
from snake_tui.storage import runs, scores
from snake_tui.translation import tr
from snake_tui.ui.kit.context import Context


def new_attempt(context: Context, setup: Setup, terms: Terms) -> Attempt:
    """This may read the database, so it is not for the screen's thread."""
    cleared = context.store.read(scores.clears) if setup.mode is Mode.CAMPAIGN else {}
    asked = replace(terms, speed=context.settings.speed)
    terms, is_locked, races_the_best = standing.admit(setup, asked, cleared=cleared, today=today())
    if is_locked:
        news = tr(
            "Stage {stage} is still locked, so this run is practice.", stage=setup.first_stage
        )
        context.inform(news)
    if races_the_best:
        table = scores.ScoreTable.for_setup(setup, terms.speed)
        terms = replace(terms, ghost_moves=context.store.read(_best_moves, table))
    return Attempt(setup, terms)


def _best_moves(db: Connection, table: scores.ScoreTable) -> str | None:
    with suppress(InputError):
        best = scores.best(db, table)
        return runs.load(db, best)[0].moves if best else None
    return None
