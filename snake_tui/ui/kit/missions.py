"""A mission in words."""

from snake_tui.engine import Mission
from snake_tui.engine.game import GoalKind
from snake_tui.translation import tr, tr_n, tr_noop
from snake_tui.ui.kit.words import clock

GOALS = {
    GoalKind.LENGTH: tr_noop("Length"),
    GoalKind.GROWTH: tr_noop("Growth"),
    GoalKind.POISON: tr_noop("Poison"),
    GoalKind.GATES: tr_noop("Gates"),
}


def goals(mission: Mission) -> list[str]:
    growth, poison, gates = mission.growth, mission.poison, mission.gates
    asked = (
        (mission.length, tr("Reach length {length}", length=mission.length)),
        (growth, tr_n("Eat {count:,} growth apple", "Eat {count:,} growth apples", growth)),
        (poison, tr_n("Eat {count:,} poison apple", "Eat {count:,} poison apples", poison)),
        (gates, tr_n("Pass {count:,} gate", "Pass {count:,} gates", gates)),
    )
    return [words for need, words in asked if need]


def par_note(mission: Mission) -> str:
    return "" if mission.par_ms is None else tr("Par {time} for ★★★", time=clock(mission.par_ms))
