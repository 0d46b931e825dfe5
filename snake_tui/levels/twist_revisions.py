"""The revisions of the twists' numbers. The list has dates, and so it is not in the engine.

A new Classic run gets the latest. A level that names a twist always plays it at the first, as its
par and the proof that it can be cleared were made with that.
"""

from snake_tui.engine.twists.tuning import FIRST_TUNING
from snake_tui.revisions import Revisions

REVISIONS = Revisions(FIRST_TUNING)
