"""More apples at once."""

from dataclasses import replace

from snake_tui.engine.level import AppleRules, Level
from snake_tui.engine.twists.tuning import TwistTuning
from snake_tui.engine.twists.twist import Twist, tr_noop


class Plenty(Twist):
    name, title = "plenty", tr_noop("Plenty")
    line = tr_noop("There are {plenty_apples:word} apples at once, so plan a route.")

    @classmethod
    def change_level(cls, level: Level, tuning: TwistTuning) -> Level:
        apples = level.apples or AppleRules()
        more = max(0, tuning.plenty_apples - apples.count)
        apples = replace(apples, count=apples.count + more, min_growth=apples.min_growth + more)
        return replace(level, apples=apples)
