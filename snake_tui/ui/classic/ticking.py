"""Ticking one more twist, and why that may untick others."""

from typing import NamedTuple

from snake_tui.engine.twists import MOST_TWISTS, TWISTS, clash
from snake_tui.translation import tr, tr_noop

_WHY_THEY_CLASH = {
    frozenset(("plenty", "portals")): tr_noop("{twist} is off: portals need exactly two apples."),
    frozenset(("mirror", "portals")): tr_noop("{twist} is off: a twin cannot use a portal."),
}
_ANY_CLASH = tr_noop("{twist} is off: the two do not go together.")
_TOO_MANY = tr_noop("{twist} is off: you can have two twists at most.")


class Ticked(NamedTuple):
    """The twists that are now chosen, and a sentence for each that has had to go."""

    twists: tuple[str, ...]
    reasons: list[str]


def tick(name: str, chosen: tuple[str, ...]) -> Ticked:
    """The new twist replaces any that clashes with it, or else the older of two."""
    kept = [other for other in chosen if not clash(other, name)]
    twists = (*kept, name)[-MOST_TWISTS:]
    return Ticked(twists, [_why_off(other, name) for other in chosen if other not in twists])


def _why_off(old: str, new: str) -> str:
    reason = _TOO_MANY
    if clash(old, new):
        reason = _WHY_THEY_CLASH.get(frozenset((old, new)), _ANY_CLASH)
    return tr(reason, twist=tr(TWISTS[old].title))
