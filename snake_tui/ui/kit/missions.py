"""A mission in words."""

from snake_tui.engine import Game
from snake_tui.engine.missions import Challenge, ChallengeKind, Goal, GoalKind, Mission
from snake_tui.translation import tr, tr_n, tr_noop
from snake_tui.ui.kit.words import clock

GOALS = {
    GoalKind.LENGTH: tr_noop("Length"),
    GoalKind.GROWTH: tr_noop("Growth"),
    GoalKind.POISON: tr_noop("Poison"),
    GoalKind.GATES: tr_noop("Gates"),
    GoalKind.NUMBERS: tr_noop("Numbers"),
    GoalKind.CLEAR: tr_noop("Apples"),
    GoalKind.SURVIVE: tr_noop("Survive"),
    GoalKind.SHORT: tr_noop("Short"),
    GoalKind.EXIT: tr_noop("Exit"),
}
CHALLENGES = {
    ChallengeKind.LEFT_TURNS: tr_noop("Left turns"),
    ChallengeKind.RIGHT_TURNS: tr_noop("Right turns"),
    ChallengeKind.TURNS: tr_noop("Turns"),
    ChallengeKind.LENGTH: tr_noop("Longest"),
    ChallengeKind.POISON: tr_noop("Poison eaten"),
    ChallengeKind.GATES: tr_noop("Gates passed"),
    ChallengeKind.GOLDEN_MISSED: tr_noop("Gold left"),
}
_NONE_AT_ALL = {
    ChallengeKind.LEFT_TURNS: tr_noop("No left turns"),
    ChallengeKind.RIGHT_TURNS: tr_noop("No right turns"),
    ChallengeKind.POISON: tr_noop("No poison"),
    ChallengeKind.GATES: tr_noop("No gates"),
    ChallengeKind.GOLDEN_MISSED: tr_noop("Every golden apple"),
}


def goals(game: Game) -> list[str]:
    mission, asked = game.level.mission, [f"○ {_sentence(goal)}" for goal in game.goals]
    if mission and mission.limit_ms:
        asked.append("○ " + tr("Finish within {time}", time=clock(mission.limit_ms)))
    return asked


def star_notes(mission: Mission) -> list[str]:
    """What earns the second and the third star."""
    par = [] if mission.par_ms is None else [clock(mission.par_ms)]
    if mission.challenge is None:
        return [tr("Par {time} for ★★★", time=time) for time in par]
    return [*(tr("Within par, {time}", time=time) for time in par), challenge(mission.challenge)]


def challenge(asked: Challenge) -> str:
    kind, most = asked
    if most == 0 and kind in _NONE_AT_ALL:
        return tr(_NONE_AT_ALL[kind])
    if kind is ChallengeKind.LENGTH:
        return tr("Never longer than {length}", length=most)
    return tr("{what}: {most} at most", what=tr(CHALLENGES[kind]), most=most)


def _sentence(goal: Goal) -> str:
    need = goal.need
    return {
        GoalKind.LENGTH: tr("Reach length {length}", length=need),
        GoalKind.GROWTH: tr_n("Eat {count:,} growth apple", "Eat {count:,} growth apples", need),
        GoalKind.POISON: tr_n("Eat {count:,} poison apple", "Eat {count:,} poison apples", need),
        GoalKind.GATES: tr_n("Pass {count:,} gate", "Pass {count:,} gates", need),
        GoalKind.NUMBERS: tr("Eat 1 to {last} in order", last=need),
        GoalKind.CLEAR: tr("Eat every apple on the map"),
        GoalKind.SURVIVE: tr("Survive for {time}", time=clock(need * 1000)),
        GoalKind.SHORT: tr("End no longer than {length}", length=need),
        GoalKind.EXIT: tr("Then reach the exit"),
    }[goal.name]
