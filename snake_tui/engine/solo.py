"""The rules of the single game."""

from functools import partial
from math import inf

from snake_tui.engine import steps
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Ate, Fate, PassedGate, Scored
from snake_tui.engine.goals import Goals
from snake_tui.engine.level import AppleKind, Level
from snake_tui.engine.pieces import MAP_PIECES
from snake_tui.engine.rule_settings import RuleSettings
from snake_tui.engine.snake import Snake
from snake_tui.engine.world import Ruleset, Start, World

# Raise this if a seed and turns would give another game, and keep the old ruleset playable.
RULES_VERSION = 1


def _as_drawn(level: Level, snakes: int, seed: int, stage: int) -> Start:
    return Start([Contestant(Snake(level.snake, level.heading), max_length=len(level.snake))])


def _count_and_score(world: World) -> None:
    """A pair of gates pays once. After par, nothing pays."""
    own, settings, points = world.contestants[0], world.rules.settings, 0
    for event in world.latest.events:
        if isinstance(event, PassedGate):
            own.gates += 1
            points += 0 if world.gates.passed else settings.gate_points
            world.gates.passed = True
        elif isinstance(event, Ate):
            if not event.kind.is_harmful:
                own.growth += 1
            elif event.kind is AppleKind.POISON:
                own.poison += 1
            points += settings.apple_points.get(event.kind, 0)
    mission = world.level.mission
    if points and (mission is None or mission.par_ms is None or world.time_ms <= mission.par_ms):
        own.score += points
        world.tell(Scored(0, points))


def _end_or_go_on(world: World) -> None:
    """Let the pieces act, see whether the stage is won or out of time, and else renew the board."""
    own, level = world.contestants[0], world.level
    is_new_length = own.grows or world.tick == 1
    if is_new_length:
        own.max_length = max(own.max_length, len(own.snake))
    goals = None
    for piece in world.pieces:
        piece.update(world)
        goals = piece if type(piece) is Goals else goals
    if world.is_over:
        return
    if goals and goals.are_met and level.exit in (None, own.snake.head):
        own.score += sum(bonuses(world))
        world.win(own)
    elif is_new_length and level.fill_wins and len(own.snake) == len(level.open_terrain.reachable):
        world.win(own)
    elif goals and world.tick * level.tick_ms >= (goals.mission.limit_ms or inf):
        own.target = own.snake.head
        world.eliminate(own, Fate.TIME)
    else:
        steps.renew(world)


def bonuses(world: World) -> tuple[int, int]:
    """What a clear at this moment adds to the score: for the stage, and for the time."""
    mission, settings = world.level.mission, world.rules.settings
    if mission is None:
        return 0, 0
    seconds_under = max(0, (mission.par_ms or 0) - world.time_ms) // 1000
    for_time = settings.points_per_second_under_par * seconds_under
    return settings.points_per_stage * world.stage, for_time


face_floor_or_leaving_tail = partial(steps.face_open_floor, counts_own_tail_as_open=True)

SOLO = Ruleset(
    name="single",
    version=RULES_VERSION,
    settings=RuleSettings(),
    starts=_as_drawn,
    setup=(steps.update_pieces, steps.renew),
    steps=(
        steps.aim,
        steps.judge,
        steps.advance,
        steps.after_events(steps.digest, face_floor_or_leaving_tail, _count_and_score),
        _end_or_go_on,
    ),
    pieces=(*MAP_PIECES, Goals),
    streams="",
)
