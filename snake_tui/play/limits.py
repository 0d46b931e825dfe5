"""How much work playing a record may take, so that no file can keep the program busy for hours."""

from snake_tui.engine import Level
from snake_tui.play.setup import Setup

# Of ordinary levels: 17 days of play at the usual speed, and under a minute to verify.
MAX_TICKS = 10_000_000


def most_ticks(setup: Setup) -> int:
    return MAX_TICKS // tick_cost(setup)


def most_turns(level: Level) -> int:
    """Of a match, whose every turn may look over the whole floor."""
    return MAX_TICKS // (_tick_cost(level) * 10 + level.width * level.height // 4)


def tick_cost(setup: Setup) -> int:
    """What a tick on these levels may cost, in ticks of an ordinary one."""
    return max(map(_tick_cost, setup.levels))


def _tick_cost(level: Level) -> int:
    def share_of_ticks(life_ms: int | None) -> float:
        return min(1, level.tick_ms / life_ms) if life_ms else 0

    cost = 1.0 + 2 * level.is_extended + 0.2 * len(level.patrols)
    if apples := level.apples:  # All are looked over when one is due; placing one costs more.
        cost += apples.count * (0.02 + 3 * share_of_ticks(apples.life_ms))
    if gates := level.gates:  # All the walls are looked over.
        cost += len(level.walls) * 0.04 * share_of_ticks(gates.life_ms)
    return int(cost)
