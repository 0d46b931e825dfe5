"""A row of emoji that tells how a stage went, and gives away nothing of its route."""

from snake_tui.engine import Game, Status
from snake_tui.runs.record import MOVE_OF, Record
from snake_tui.runs.run import Run

PARTS = 8
QUICK, STEADY, SLOW, CRASH, UNREACHED = "🟩", "🟨", "🟧", "💥", "⬜"


def strip_of(record: Record) -> str:
    """A square for each eighth of the goals, by its time against an eighth of par."""
    run, squares, since_ms = Run(record.setup), list[str](), 0
    mission = run.game.level.mission
    fair_ms = (mission.par_ms or 0) / PARTS if mission else 0
    for letter in record.moves:
        if run.step(MOVE_OF[letter]).events and (new := _parts_done(run.game) - len(squares)) > 0:
            each_ms, since_ms = (run.game.time_ms - since_ms) / new, run.game.time_ms
            is_quick, is_steady = each_ms <= 0.8 * fair_ms, each_ms <= 1.2 * fair_ms
            squares += [QUICK if is_quick else STEADY if is_steady else SLOW] * new
    if run.game.status is Status.DEAD:
        squares.append(CRASH)
    return "".join(squares) + UNREACHED * (PARTS - len(squares))


def _parts_done(game: Game) -> int:
    if game.status is Status.WON:
        return PARTS
    have = sum(min(goal.have, goal.need) for goal in game.goals)
    return min(PARTS - 1, PARTS * have // max(1, sum(goal.need for goal in game.goals)))
