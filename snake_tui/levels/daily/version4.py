"""The fourth generator of the Daily: the third's stages, each with a par of its own.

Par is worked out from the day's route, twists and speed, in whole numbers. No pilot plays the
stage for it, as that would be slow, and a better pilot would then change a released Daily.
"""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from functools import lru_cache
from itertools import pairwise

from snake_tui.engine import Cell, Level, Mission
from snake_tui.engine.bitboard import Bitboard
from snake_tui.engine.twists.tide import Tide
from snake_tui.engine.twists.ways import board_of, rings_with_gates
from snake_tui.levels.daily import version3
from snake_tui.levels.twist_revisions import twist_tuning

PAR_PERCENT = 120  # Of the time that a clear usually takes.

# These were fitted to the times of the model of a person. By the day's goal, an apple takes so many
# percent of the mean way between two cells: fewer where it is picked up in passing.
APPLE_PERCENT = {"growth": 111, "exit": 108, "clear": 110, "numbers": 62, "poison": 90}
# What a twist does to that. One that is not here makes no difference.
TWIST_PERCENT = {
    "plenty": 50,
    "runaways": 121,
    "portals": 81,
    "stones": 104,
    "ice": 104,
    "arrows": 103,
    "swap": 104,
    "night": 138,
    "hunter": 102,
    "sparks": 111,
}
SAMPLE_EVERY = 11  # One floor cell in so many is enough to find the mean way.


@lru_cache(64)
def daily_level(day: date) -> Level:
    level = version3.daily_level(day)
    mission = level.mission or Mission()
    usual_ms = _usual_moves(level, mission, version3.recipe_of(day).goal) * level.tick_ms
    par_s = usual_ms * PAR_PERCENT // 100 // 1000
    return replace(level, mission=replace(mission, par_ms=par_s * 1000))


def _usual_moves(level: Level, mission: Mission, goal: str) -> int:
    """A trip for each random apple that is needed, and the route past what the map sets out."""
    board = board_of(level.open_terrain)
    apples = mission.growth + mission.poison - len(level.numbered) - len(level.drawn_apples)
    trips = _trips(board, apples) * APPLE_PERCENT[goal] // 100
    for name in level.twists:
        trips = trips * TWIST_PERCENT.get(name, 100) // 100
    return trips + _route(board, level)


def _route(board: Bitboard, level: Level) -> int:
    """The moves from stop to stop. These do not float, so one waits for the tide to leave them."""
    tide = Tide(level, twist_tuning(2)) if Tide.name in level.twists else None
    moves = 0
    for start, stop in pairwise(_stops(board, level)):
        moves += _moves(board, start, stop)
        while tide and tide.covers(stop, moves):
            moves += 1
    if tide and level.numbered:  # Whoever is a little late for a number waits out a whole tide.
        moves += 2 * tide.rising_ticks
    return moves


def _stops(board: Bitboard, level: Level) -> list[Cell]:
    """The start, the numbers in their order, then always the nearest thing, and last the exit."""
    stops = [level.snake[0], *level.numbered]
    left = sorted(cell for cell, _ in (*level.drawn_apples, *level.keys))
    while left:
        stops.append(min(left, key=lambda cell: _moves(board, stops[-1], cell)))
        left.remove(stops[-1])
    return [*stops, level.exit] if level.exit else stops


def _trips(board: Bitboard, count: int) -> int:
    """The moves of so many trips, each from one random floor cell to another."""
    floor = board.cells_in(board.floor)
    starts = floor[::SAMPLE_EVERY]
    # A cell is outside as many rings as it is moves away.
    moves = sum(len(floor) - ring.bit_count() for cell in starts for ring in _rings(board, cell))
    return count * moves // (len(starts) * len(floor))


def _moves(board: Bitboard, start: Cell, end: Cell) -> int:
    return sum(not ring & board.bit(end) for ring in _rings(board, start))


def _rings(board: Bitboard, start: Cell) -> Iterator[int]:
    return rings_with_gates(board, board.bit(start), board.floor)
