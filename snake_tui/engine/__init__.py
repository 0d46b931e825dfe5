"""The rules of the game: pure, and the same for a given seed on every machine."""

from snake_tui.engine.events import Cause
from snake_tui.engine.game import Game, Status, Step
from snake_tui.engine.geometry import Cell, Direction
from snake_tui.engine.level import AppleKind, AppleRules, GateRules, Level
from snake_tui.engine.missions import Mission

__all__ = [
    "AppleKind",
    "AppleRules",
    "Cause",
    "Cell",
    "Direction",
    "Game",
    "GateRules",
    "Level",
    "Mission",
    "Status",
    "Step",
]
