"""The revisions of the twists' numbers. The list has dates, and so it is not in the engine.

A new run gets the latest. A Daily has that of its generator, by which its par was set.
"""

from collections.abc import Collection
from dataclasses import replace
from datetime import date
from itertools import pairwise

from snake_tui.engine.twists.tuning import FIRST_TUNING, TwistTuning
from snake_tui.revisions import Patch, Revision, Revisions

REVISIONS = Revisions(
    FIRST_TUNING,
    Patch(
        lambda old: replace(old, hunter_finds_way=True, tide_floats_apples=True),
        released=date(2027, 1, 3),
        begins_tables=True,
    ),
)


def twist_tuning(revision: int | None = None) -> TwistTuning:
    """The twists of a revision, or of the latest, for `Game`. Raises `ValueError` for another."""
    if revision is None:
        return REVISIONS.latest.tuning
    if not 1 <= revision <= REVISIONS.latest.number:
        raise ValueError(f"there is no revision {revision} of the twists")
    return REVISIONS.all[revision - 1].tuning


def table_mark(revision: Revision[TwistTuning], twists: Collection[str]) -> str:
    """What names the table of these twists. A patch begins tables only for those it changes."""
    mark = ""
    for old, new in pairwise(REVISIONS.all[: revision.number]):
        is_changed = old.tuning.numbers_of(*twists) != new.tuning.numbers_of(*twists)
        if is_changed and new.tables_since == new.number:
            mark = new.mark
    return mark
