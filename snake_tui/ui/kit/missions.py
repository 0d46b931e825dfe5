"""A mission in words."""

from textual.content import Content

from snake_tui.engine import AppleKind, Game
from snake_tui.engine.missions import Challenge, ChallengeKind, Goal, GoalKind, Mission
from snake_tui.runs.wording import clock
from snake_tui.translation import tr, tr_n, tr_noop

GOALS = {
    GoalKind.LENGTH: tr_noop("Length"),
    GoalKind.GROWTH: tr_noop("Apples"),
    GoalKind.POISON: tr_noop("Poison"),
    GoalKind.GATES: tr_noop("Gates"),
    GoalKind.NUMBERS: tr_noop("Numbers"),
    GoalKind.CLEAR: tr_noop("Eat all"),
    GoalKind.SURVIVE: tr_noop("Survive"),
    GoalKind.SHORT: tr_noop("Short"),
    GoalKind.EXIT: tr_noop("Exit"),
}
# What each challenge counts.
CHALLENGES = {
    ChallengeKind.LEFT_TURNS: tr_noop("Anticlockwise"),
    ChallengeKind.RIGHT_TURNS: tr_noop("Clockwise"),
    ChallengeKind.TURNS: tr_noop("Turns"),
    ChallengeKind.LENGTH: tr_noop("Longest"),
    ChallengeKind.POISON: tr_noop("Poison eaten"),
    ChallengeKind.GATES: tr_noop("Gates passed"),
    ChallengeKind.GOLDEN_MISSED: tr_noop("Gold missed"),
    ChallengeKind.HUNGER: tr_noop("Longest wait"),
    ChallengeKind.WALL_MOVES: tr_noop("Moves by walls"),
    ChallengeKind.TRACK_MOVES: tr_noop("Track moves"),
}
_AT_MOST = {
    ChallengeKind.LEFT_TURNS: tr_noop("Anticlockwise turns: {most} at most"),
    ChallengeKind.RIGHT_TURNS: tr_noop("Clockwise turns: {most} at most"),
    ChallengeKind.TURNS: tr_noop("Turns: {most} at most"),
    ChallengeKind.LENGTH: tr_noop("Never grow past length {most}"),
    ChallengeKind.POISON: tr_noop("Poison apples: {most} at most"),
    ChallengeKind.GATES: tr_noop("Gates: {most} at most"),
    ChallengeKind.GOLDEN_MISSED: tr_noop("Golden apples missed: {most} at most"),
    ChallengeKind.HUNGER: tr_noop("Eat every {most} s"),
    ChallengeKind.WALL_MOVES: tr_noop("Moves beside a wall: {most} at most"),
    ChallengeKind.TRACK_MOVES: tr_noop("Moves on a patrol's track: {most} at most"),
}
_NONE_AT_ALL = {
    ChallengeKind.LEFT_TURNS: tr_noop("Only turn clockwise"),
    ChallengeKind.RIGHT_TURNS: tr_noop("Only turn anticlockwise"),
    ChallengeKind.POISON: tr_noop("Eat no poison"),
    ChallengeKind.GATES: tr_noop("Use no gate"),
    ChallengeKind.GOLDEN_MISSED: tr_noop("Eat every golden apple"),
    ChallengeKind.WALL_MOVES: tr_noop("Never move beside a wall"),
    ChallengeKind.TRACK_MOVES: tr_noop("Stay off the patrols' tracks"),
}


def goal_lines(game: Game, style: str = "") -> list[Content]:
    """The goals, for a panel that would be blank without any."""
    lines = [Content.styled(goal, style) for goal in goals(game)]
    return lines or [Content.styled(tr("No goal: it is endless."), "dim")]


def goals(game: Game) -> list[str]:
    mission, asked = game.level.mission, [f"○ {_sentence(goal, game)}" for goal in game.goals]
    if mission and mission.limit_ms:
        asked.append("○ " + tr("Finish within {time}", time=clock(mission.limit_ms)))
    return asked


def goal_count(goal: Goal) -> str:
    have = goal.have if goal.name is GoalKind.SHORT else min(goal.have, goal.need)
    return f"{have}/{goal.need}"


def goal_share(goal: Goal) -> float:
    """How full its bar is. A length to keep under is either kept or not."""
    return goal.is_met if goal.name is GoalKind.SHORT else goal.have / goal.need


def star_notes(mission: Mission) -> list[str]:
    """What earns the second and the third star."""
    par = [] if mission.par_ms is None else [clock(mission.par_ms)]
    if mission.challenge is None:
        return ["★★★ " + tr("Within par, {time}", time=time) for time in par]
    return [
        *(tr("Within par, {time}", time=time) for time in par),
        challenge(mission.challenge),
    ]


def challenge(asked: Challenge) -> str:
    kind, most = asked
    return tr((most == 0 and _NONE_AT_ALL.get(kind)) or _AT_MOST[kind], most=most)


def challenge_count(game: Game, asked: Challenge) -> tuple[str, str]:
    """A name and a figure. Golden apples count up to their target, and all else up to its limit."""
    (kind, most), count = asked, game.challenge_count
    if kind is ChallengeKind.GOLDEN_MISSED:
        drawn = sum(kind is AppleKind.GOLDEN for _, kind in game.level.drawn_apples)
        return tr("Golden apples"), f"{drawn - count}/{max(0, drawn - most)}"
    figure = f"{count}/{most}" if most else str(count)
    return tr(CHALLENGES[kind]), tr(
        "{seconds} s", seconds=figure
    ) if kind is ChallengeKind.HUNGER else figure


def _sentence(goal: Goal, game: Game) -> str:
    need, drawn = goal.need, {kind for _, kind in game.level.drawn_apples if not kind.is_harmful}
    if goal.name is GoalKind.EXIT and len(game.goals) == 1:
        return tr("Reach the exit")
    if goal.name is GoalKind.CLEAR and drawn == {AppleKind.GOLDEN}:
        return tr("Eat every golden apple")
    return {
        GoalKind.LENGTH: tr("Reach length {length}", length=need),
        GoalKind.GROWTH: tr_n("Eat {count:,} apple", "Eat {count:,} apples", need),
        GoalKind.POISON: tr_n("Eat {count:,} poison apple", "Eat {count:,} poison apples", need),
        GoalKind.GATES: tr_n("Pass {count:,} gate", "Pass {count:,} gates", need),
        GoalKind.NUMBERS: tr("Eat 1 to {last} in order", last=need),
        GoalKind.CLEAR: tr("Eat every apple on the map"),
        GoalKind.SURVIVE: tr("Survive for {time}", time=clock(need * 1000)),
        GoalKind.SHORT: tr("Finish at length {length} or less", length=need),
        GoalKind.EXIT: tr("Then reach the exit"),
    }[goal.name]
