"""The revisions of the twists' numbers. The list has dates, and so it is not in the engine.

A new Classic run gets the latest. A level that names a twist always plays it at the first, as its
par and the proof that it can be cleared were made with that.
"""

from collections.abc import Sequence
from itertools import pairwise

from snake_tui.engine.twists.tuning import FIRST_TUNING, TwistTuning
from snake_tui.revisions import Revision, Revisions

REVISIONS = Revisions(FIRST_TUNING)


def table_mark(revision: Revision[TwistTuning], twists: Sequence[str]) -> str:
    """What names the table of these twists. A patch begins tables only for those it changes."""
    mark = ""
    for old, new in pairwise(REVISIONS.all[: revision.number]):
        is_changed = any(
            old.tuning.numbers_of(name) != new.tuning.numbers_of(name) for name in twists
        )
        if is_changed and new.tables_since == new.number:
            mark = new.mark
    return mark
