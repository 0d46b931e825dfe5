"""A mission in progress: its goals, its exit and its challenge. They count the first snake."""

from collections import Counter

from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Ate, MetGoal
from snake_tui.engine.geometry import DIRECTIONS, Cell, disc
from snake_tui.engine.level import AppleKind, Level
from snake_tui.engine.missions import MOVE_CHALLENGES, ChallengeKind, Goal, GoalKind, Mission
from snake_tui.engine.pieces import Numbers
from snake_tui.engine.world import Marker, Piece, World


class Goals(Piece):
    """The mission's goals, and the exit that opens when the others are met.

    `drawn` are the helpful apples that were drawn on the map and are still there.
    """

    def __init__(self, level: Level) -> None:
        self.mission = level.mission or Mission()
        self.drawn = {cell: kind for cell, kind in level.drawn_apples if not kind.is_harmful}
        self.drawn_count = len(self.drawn)
        self.are_met = False  # All but the exit.
        self._met: frozenset[GoalKind] | None = None
        challenge = self.mission.challenge
        self._counted = challenge.kind if challenge and challenge.kind in MOVE_CHALLENGES else None
        self._count = self._fed_ms = 0

    @classmethod
    def is_in(cls, level: Level) -> bool:
        return level.mission is not None

    def listed(self, world: World) -> list[Goal]:
        mission, level, own = self.mission, world.level, world.contestants[0]
        to_clear = self.drawn_count if mission.clear else 0
        numbers = world.piece(Numbers)
        goals = (
            (GoalKind.LENGTH, own.max_length, mission.length),
            (GoalKind.GROWTH, own.growth, mission.growth),
            (GoalKind.POISON, own.poison, mission.poison),
            (GoalKind.GATES, own.gates, mission.gates),
            (GoalKind.NUMBERS, numbers.eaten if numbers else 0, len(level.numbered)),
            (GoalKind.CLEAR, self.drawn_count - len(self.drawn), to_clear),
            (GoalKind.SURVIVE, world.time_ms // 1000, (mission.survive_ms or 0) // 1000),
            (GoalKind.SHORT, len(own.snake), mission.short),
            (GoalKind.EXIT, int(world.winner == 0), int(bool(level.exit))),
        )
        return [Goal(*goal) for goal in goals if goal[2]]

    def challenge_count(self, world: World) -> int:
        """How much there has been of what the challenge limits."""
        own, challenge = world.contestants[0], self.mission.challenge
        counts = {
            ChallengeKind.LEFT_TURNS: own.left_turns,
            ChallengeKind.RIGHT_TURNS: own.right_turns,
            ChallengeKind.TURNS: own.left_turns + own.right_turns,
            ChallengeKind.LENGTH: own.max_length,
            ChallengeKind.POISON: own.poison,
            ChallengeKind.GATES: own.gates,
            ChallengeKind.GOLDEN_MISSED: Counter(self.drawn.values())[AppleKind.GOLDEN],
        }
        return counts.get(challenge.kind, self._count) if challenge else 0

    def update(self, world: World) -> None:
        events = world.latest.events
        if self._counted and world.tick and world.alive:
            self._count_move(world, world.alive[0])
        if not (events or world.contestants[0].grows or self.mission.survive_ms) and world.tick:
            return
        for event in events:
            if isinstance(event, Ate) and event.cell in self.drawn:
                self.drawn = {cell: kind for cell, kind in self.drawn.items() if cell != event.cell}
        goals = [goal for goal in self.listed(world) if goal.name is not GoalKind.EXIT]
        met = [goal.name for goal in goals if goal.is_met]
        events += (
            MetGoal(0, goal) for goal in met if self._met is not None and goal not in self._met
        )
        if world.level.exit and self.are_met != (len(met) == len(goals)):
            world.latest.changed.append(world.level.exit)
        self._met, self.are_met = frozenset(met), len(met) == len(goals)

    def markers(self, world: World) -> dict[Cell, Marker]:
        cell = world.level.exit
        return {cell: Marker("exit", is_pending=not self.are_met)} if cell else {}

    def _count_move(self, world: World, own: Contestant) -> None:
        if self._counted is ChallengeKind.HUNGER:
            self._count = max(self._count, -((self._fed_ms - world.time_ms) // 1000))
            self._fed_ms = world.time_ms if own.meal else self._fed_ms
        elif self._counted is ChallengeKind.WALL_MOVES:
            beside = {world.terrain.ahead(own.target, way) for way in DIRECTIONS}
            if not world.terrain.solid.isdisjoint(beside.difference(world.gates.cells)):
                self._count += 1
        elif any(own.target in patrol.route for patrol in world.level.patrols):
            self._count += 1


def open_exit(world: World) -> Cell | None:
    goals = world.piece(Goals)
    return world.level.exit if goals is None or goals.are_met else None


def lit_cells(world: World, seat: int) -> set[Cell] | None:
    """What a snake can see of a dark level. The next number and an open exit shine."""
    level, (x, y) = world.level, world.contestants[seat].snake.head
    if level.sight is None:
        return None
    near = ((x + dx, y + dy) for dx, dy in disc(level.sight))
    lit = {(x % level.width, y % level.height) for x, y in near} if level.wrap else set(near)
    lit.update(cell for piece in world.pieces for cell in piece.lights(world))
    numbers = world.piece(Numbers)
    return lit.union(filter(None, (numbers.next_cell if numbers else None, open_exit(world))))
