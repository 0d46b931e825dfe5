"""The revisions of the second edition. To retune it, append a patch. Never change a released one.

Patch(
    lambda old: old.retuned("spit", price=5).adding(cards=Comet()),
    released=date(2027, 3, 1),
    begins_tables=False,
)
"""

from snake_tui.descent.second.contents import SECOND
from snake_tui.revisions import Revisions

REVISIONS = Revisions(SECOND)
