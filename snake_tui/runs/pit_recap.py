"""What a life in the Pit has come to."""

from collections.abc import Mapping
from typing import NamedTuple

from snake_tui.engine import Cause, Cell
from snake_tui.engine.events import Fate
from snake_tui.engine.world import World
from snake_tui.pit.crowd import crowd_of
from snake_tui.pit.names import name_of
from snake_tui.runs.pit_figures import LifeFigures


class LifeEnd(NamedTuple):
    """How a life ended. With no `cause`, nothing was hit. `killer` is a name."""

    cell: Cell
    cause: Cause | None
    killer: str = ""


class Recap(NamedTuple):
    figures: LifeFigures
    death: LifeEnd | None


def recap_of(world: World, seat: int, people: Mapping[int, str]) -> Recap:
    """A life so far. Ask on the tick of a death, as the killer's seat may soon be another's."""
    who, occupant = world.contestants[seat], crowd_of(world).occupants[seat]
    ticks = world.tick - occupant.born_at
    figures = LifeFigures(
        score=who.score,
        apples=who.growth + who.poison,
        ticks=ticks,
        time_ms=ticks * world.level.tick_ms,
        longest=who.max_length,
        best_place=occupant.best_place,
        catches=occupant.catches,
        crowns=occupant.crowns,
        crowned_ms=occupant.crowned_ticks * world.level.tick_ms,
    )
    if who.out is None:
        return Recap(figures, None)
    cause = None if who.out.fate is Fate.UNKNOWN else Cause[who.out.fate.name]
    killer = "" if who.out.by is None else name_of(who.out.by, people)
    return Recap(figures, LifeEnd(who.out.cell, cause, killer))
