"""More apples at once."""

from dataclasses import replace

from snake_tui.engine.level import AppleRules, Level
from snake_tui.engine.twists.twist import Twist, tr_noop

COUNT = 5


class Plenty(Twist):
    name, title = "plenty", tr_noop("Plenty")
    line = tr_noop("There are five apples at once, so plan a route.")

    @classmethod
    def change_level(cls, level: Level) -> Level:
        apples = level.apples or AppleRules()
        more = max(0, COUNT - apples.count)
        apples = replace(apples, count=apples.count + more, min_growth=apples.min_growth + more)
        return replace(level, apples=apples)
