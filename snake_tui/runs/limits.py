"""How much work playing a record may take, so that no file can keep the program busy for hours."""

from snake_tui.engine import AppleRules, Level
from snake_tui.runs.setup import Setup

# Of ordinary levels: 17 days of play at the usual speed, and under a minute to verify.
MAX_TICKS = 10_000_000


def most_ticks(setup: Setup) -> int:
    return MAX_TICKS // tick_cost(setup)


def most_turns(level: Level) -> int:
    """The most turns of a match, which looks over the whole floor whenever it places an apple."""
    apples = level.apples or AppleRules()
    placing = 0.03 + apples.count * (0.005 + _share_of_ticks(level, apples.life_ms))
    floor_cost = int(level.width * level.height * min(1, placing)) // 4
    return MAX_TICKS // (_tick_cost(level) * 10 + floor_cost)


def tick_cost(setup: Setup) -> int:
    """What a tick on these levels may cost, in ticks of an ordinary one."""
    costs = (_tick_cost(level) + _search_cost(level, setup) for level in setup.levels)
    return max(costs, default=setup.mode.stages.tick_cost)


def _search_cost(level: Level, setup: Setup) -> int:
    """A hunter that finds its way may look over the whole floor."""
    is_searched = "hunter" in level.twists and setup.twist_revision.tuning.hunter_finds_way
    return level.width * level.height // 200 if is_searched else 0


def _share_of_ticks(level: Level, life_ms: int | None) -> float:
    """The share of ticks on which something with this life is renewed."""
    return min(1, level.tick_ms / life_ms) if life_ms else 0


def _tick_cost(level: Level) -> int:
    cost = (3 if level.is_extended else 1) + 0.2 * len(level.patrols) + len(level.twists)
    if apples := level.apples:  # All are looked over when one is due; placing one costs more.
        cost += apples.count * (0.02 + 3 * _share_of_ticks(level, apples.life_ms))
    if gates := level.gates:  # All the walls are looked over.
        cost += len(level.walls) * 0.04 * _share_of_ticks(level, gates.life_ms)
    return int(cost)
