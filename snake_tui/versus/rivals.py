"""Our own rivals, by strength."""

import random
import time

from snake_tui.engine import Direction
from snake_tui.play.lineup import SeatKind
from snake_tui.versus import instincts
from snake_tui.versus.search import hard
from snake_tui.versus.view import View

USUAL_THINK_MS = 30


def choose(kind: SeatKind, view: View, seed: str, think_s: float) -> Direction:
    chance = random.Random(f"{seed}/{view.tick}")
    if kind is SeatKind.HARD:
        return hard(view, chance, time.perf_counter() + think_s)
    return (instincts.easy if kind is SeatKind.EASY else instincts.normal)(view, chance)


def safe_move(view: View) -> Direction:
    """For when a thinker has not answered."""
    return choose(SeatKind.NORMAL, view, "", 0)
