"""The figures of a life in the Pit, and the records and feats that they can make.

Screens and storage outside the Pit use these, so this imports none of its rules.
"""

from typing import NamedTuple

from snake_tui.translation import tr, tr_noop


class LifeFigures(NamedTuple):
    """`crowns` is the number of times that the snake took the crown."""

    score: int
    apples: int
    ticks: int
    time_ms: int
    longest: int
    best_place: int
    catches: int
    crowns: int
    crowned_ms: int


def best_of(one: LifeFigures, other: LifeFigures) -> LifeFigures:
    """The better of each figure."""
    greatest = LifeFigures(*map(max, one, other))
    return greatest._replace(best_place=min(one.best_place, other.best_place))


def records(life: LifeFigures, bests: LifeFigures | None) -> set[str]:
    """The names of the figures in which a life beats all before it. A first life beats nothing."""
    if bests is None:
        return set()
    changes = zip(LifeFigures._fields, bests, best_of(life, bests), strict=True)
    return {name for name, before, after in changes if after != before}


class PitFeat(NamedTuple):
    """It takes one life in which the `figure` reaches so many units."""

    words: str
    figure: str
    need: int
    unit: int = 1


# Their names are stored.
FEATS = {
    "pit-catches": PitFeat(tr_noop("Catch {need} snakes in one life in the Pit"), "catches", 3),
    "pit-time": PitFeat(tr_noop("Stay alive for {need} minutes in the Pit"), "time_ms", 2, 60_000),
    "pit-crown": PitFeat(
        tr_noop("Wear the Pit's crown for {need} seconds"), "crowned_ms", 20, 1000
    ),
}


def feats_of(life: LifeFigures) -> set[str]:
    return {
        name for name, feat in FEATS.items() if getattr(life, feat.figure) >= feat.need * feat.unit
    }


def how_to_do(feat: str) -> str:
    return tr(FEATS[feat].words, need=FEATS[feat].need)
