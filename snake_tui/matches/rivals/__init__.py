"""Our own rivals, by strength."""

import random
import time

from snake_tui.engine import Direction
from snake_tui.matches.lineup import SeatKind
from snake_tui.matches.rivals import instincts
from snake_tui.matches.rivals.search import hard
from snake_tui.matches.rivals.view import RivalView

USUAL_THINK_MS = 30


def choose(kind: SeatKind, view: RivalView, seed: str, think_s: float) -> Direction:
    chance = random.Random(f"{seed}/{view.tick}")
    if kind is SeatKind.HARD:
        return hard(view, chance, time.perf_counter() + think_s)
    return (instincts.easy if kind is SeatKind.EASY else instincts.normal)(view, chance)


def safe_move(view: RivalView) -> Direction:
    """A quick move, for when a thinker has not answered."""
    return choose(SeatKind.NORMAL, view, "", 0)
