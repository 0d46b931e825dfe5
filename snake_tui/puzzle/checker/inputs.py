"""The inputs that a program is tried on. All keep to the problem's own constraints."""

import random
from collections.abc import Sequence
from itertools import product

from snake_tui.puzzle.checker.misreadings import RIGHT
from snake_tui.puzzle.examples import EXAMPLES
from snake_tui.puzzle.problem import Puzzle
from snake_tui.puzzle.reader import parse_puzzle

MOST_SIZE = MOST_APPLES = MOST_TURNS = 100
LAST_SECOND = 10_000
SMALL_RANDOM, LARGE_RANDOM, CLOSE_CALLS = 60, 10, 16

# Each is N, K, the apples, L and the turns.
_AIMED = (
    "2 0 1 1 L",  # A turn into the wall, at once.
    "2 0 1 1 D",
    "2 0 1 2 D",  # The crash comes before the turn.
    "3 0 1 100 D",  # The only turn is never made.
    "5 0 1 1 D",  # The game outlasts its last turn.
    "4 0 2 1 D 2 L",
    "3 0 4 1 D 2 D 3 D 4 D",  # Four turns one way, and then the other.
    "4 0 6 1 D 3 L 4 L 5 L 6 L 7 L",
    "2 0 7 1 D 2 D 3 D 4 D 5 D 6 D 7 D",  # Back over the start, with no apple.
    "4 2 1 2 1 3 3 2 D 3 D 4 D",  # Length 3 turns in its own space; length 4 cannot.
    "3 3 1 2 1 3 2 3 3 2 D 3 D 4 D",
    "5 4 1 2 1 3 1 4 1 5 3 4 D 5 D 6 D",
    "4 3 2 1 3 1 4 1 3 3 D 4 D 5 D",  # The same apples with row and column swapped.
    "3 2 1 2 2 1 5 1 D 2 D 3 D 4 D 5 D",  # An apple on the turning second, passed again.
    "2 1 1 2 9 1 D 2 D 3 D 4 D 5 D 6 D 7 D 8 D 9 D",
    "2 3 1 2 2 2 2 1 3 1 D 2 D 3 D",  # The start cell is still the tail.
    "3 4 1 2 2 2 2 1 3 3 3 1 D 2 D 3 D",
    "12 1 1 11 2 10 D 20 D",  # Numbers of two digits.
)


def samples_and_aimed() -> list[Puzzle]:
    return list(map(parse_puzzle, (*EXAMPLES.values(), *_AIMED)))


def all_inputs(seed: int = 0) -> list[Puzzle]:
    chance = random.Random(seed)
    small = (
        _wander(chance, chance.randint(2, 8), chance.randint(1, 25)) for _ in range(SMALL_RANDOM)
    )
    large = (_wander(chance, chance.randint(9, MOST_SIZE), MOST_TURNS) for _ in range(LARGE_RANDOM))
    sizes = ((5, 12, MOST_SIZE, MOST_SIZE)[n % 4] for n in range(CLOSE_CALLS))
    close_calls = sorted(
        (call for size in sizes for call in _close_call(chance, size)), key=size_of
    )
    by_chance = *sorted(small, key=size_of), *close_calls, *large
    extremes = *_extremes(chance), *_extreme_close_calls(chance), *_at_full_length()
    return [*samples_and_aimed(), *by_chance, *extremes]


def is_allowed(puzzle: Puzzle) -> bool:
    size, apples, times = puzzle.size, puzzle.apples, list(puzzle.turns)
    return (
        2 <= size <= MOST_SIZE
        and len(set(apples) - {(1, 1)}) == len(apples) <= MOST_APPLES
        and all(1 <= row <= size and 1 <= column <= size for row, column in apples)
        and 1 <= len(times) <= MOST_TURNS
        and times == sorted(times)
        and 1 <= times[0] <= times[-1] <= LAST_SECOND
    )


def size_of(puzzle: Puzzle) -> tuple[int, ...]:
    """Fewer lines first, then smaller numbers."""
    apples, turns = puzzle.apples, puzzle.turns
    return len(apples) + len(turns), puzzle.size, sum(turns), sum(map(sum, apples))


def _wander(chance: random.Random, size: int, most_turns: int) -> Puzzle:
    """A walk that keeps off the walls, with apples along it, so that the body comes to matter."""
    (row, column), (down, across), path = (1, 1), (0, 1), list[tuple[int, int]]()
    turns: dict[int, str] = {}
    restlessness = chance.choice((0.05, 0.3, 0.6))
    while len(turns) < most_turns and len(path) < LAST_SECOND:
        row, column = row + down, column + across
        path.append((row, column))
        ways = {"": (down, across), "L": (-across, down), "D": (across, -down)}
        free = [
            way for way, (a, b) in ways.items() if 1 <= row + a <= size and 1 <= column + b <= size
        ]
        letter = chance.choice(free) if "" not in free or chance.random() < restlessness else ""
        down, across = ways[letter]
        turns |= {len(path): letter} if letter else {}
    cells = sorted(set(path) - {(1, 1)})
    apples = chance.sample(
        cells, min(MOST_APPLES, round(len(cells) * chance.choice((0.1, 0.3, 0.7))))
    )
    return Puzzle(size, tuple(apples), turns)


def _route(legs: Sequence[tuple[str, int]]) -> tuple[list[tuple[int, int]], dict[int, str]]:
    """The cells entered and the turns made. Each leg is a turn, but for the first, and a length."""
    (row, column), (down, across), path = (1, 1), (0, 1), list[tuple[int, int]]()
    turns = {}
    for letter, length in legs:
        if letter:
            turns[len(path)] = letter
            down, across = (-across, down) if letter == "L" else (across, -down)
        path += [(row + down * step, column + across * step) for step in range(1, length + 1)]
        row, column = path[-1]
    return path, turns


def _ending_in_a_loop(
    chance: random.Random,
    size: int,
    legs: Sequence[tuple[str, int]],
    among: Sequence[tuple[int, int]] = (),
) -> list[Puzzle]:
    """The last four legs are a loop. In one game the head just hits the tail; in one, just misses.

    So every apple that is eaten counts. Some lie at the cells `among`. Not all legs give a pair.
    """
    path, turns = _route(legs)
    loop = sum(length for _, length in legs[-4:])
    closes = next(n for n in range(loop, len(path)) if path[n] == path[n - loop])
    cells = sorted(set(path[:closes]) - {(1, 1), *among})
    if (
        len(cells) + len(among) < loop
        or not 1 <= min(map(min, path)) <= max(map(max, path)) <= size
    ):
        return []
    apples = [*among, *chance.sample(cells, loop - 1 - len(among))]
    lines = range(1, size + 1)
    unvisited = sorted(set(product(lines, lines)) - {(1, 1), *path})
    decoys = chance.sample(unvisited, min(len(unvisited), size // 2, MOST_APPLES - len(apples)))
    hit, miss = (
        Puzzle(size, (*placed[:1], *decoys, *placed[1:]), turns) for placed in (apples, apples[:-1])
    )
    is_close = RIGHT.answer(hit) == closes + 1 < RIGHT.answer(miss)
    return [hit, miss] if is_close and is_allowed(hit) else []


def _close_call(chance: random.Random, size: int) -> list[Puzzle]:
    while True:
        letter, reach = chance.choice("LD"), min(size - 1, MOST_APPLES // 4)
        across, down = chance.randint(1, reach), chance.randint(1, reach)
        way_in = [(turn, chance.randint(1, size - 1)) for turn in ("", "D", chance.choice("LD"))]
        loop = [(letter, side) for side in (across, down, across, down)]
        if found := _ending_in_a_loop(chance, size, [*way_in, *loop]):
            return found


def _extreme_close_calls(chance: random.Random) -> list[Puzzle]:
    """Inputs with the longest loop that a snake can close: from the start, and after many laps."""
    side, quarter = MOST_SIZE - 1, MOST_APPLES // 4
    corners = (1, MOST_SIZE), (MOST_SIZE, MOST_SIZE), (MOST_SIZE, 1)
    laps = [("", side), *[("D", side)] * (MOST_TURNS - 4)]
    other_way = [("", 1), ("D", side), ("L", side - 1), ("L", side), ("L", side)]
    other_way += [("L", side)] * (MOST_TURNS - 8)
    from_start = [("", quarter), *[("D", quarter)] * 3]
    path, turns = _route(from_start)
    return [
        Puzzle(MOST_SIZE, tuple(path[:-1]), turns),
        Puzzle(MOST_SIZE, tuple(path[1:-1]), turns),
        *_ending_in_a_loop(chance, MOST_SIZE, [*laps, *[("D", quarter)] * 4], corners),
        *_ending_in_a_loop(chance, MOST_SIZE, [*other_way, *[("L", quarter)] * 4], corners),
    ]


def _at_full_length() -> list[Puzzle]:
    """The snake eats all 100 apples, and then goes round a loop that its length decides.

    A loop has an even number of cells. So at length 101 the head hits the last segment but one in a
    loop of 100, and in one of 102 it follows the tail round, one cell behind, lap after lap.
    """
    side, found = MOST_SIZE - 1, []
    down = MOST_APPLES // 4
    for across, laps in product((down, down + 1), (1, 20)):
        # The apples lie on the way in, or are eaten right up to the cell where the loop closes.
        way_in = [("", side), ("D", side)]
        loop = [("D", across), ("D", down)] * 2
        path, turns = _route([*way_in, *loop * laps])
        closes = 2 * side + 2 * (across + down) - 1
        for last_apple in (MOST_APPLES, closes):
            apples = list(dict.fromkeys(path[:last_apple]))[-MOST_APPLES:]
            found.append(Puzzle(MOST_SIZE, tuple(apples), turns))
    return found


def _extremes(chance: random.Random) -> list[Puzzle]:
    side = MOST_SIZE - 1
    laps = {side * lap: "D" for lap in range(1, MOST_TURNS + 1)}
    top_row = tuple((1, column) for column in range(2, MOST_SIZE + 1))
    everywhere = list(product(range(1, MOST_SIZE + 1), range(1, MOST_SIZE + 1)))[1:]
    corners = (1, MOST_SIZE), (MOST_SIZE, MOST_SIZE), (MOST_SIZE, 1)
    longest, u_turn = (*top_row, (2, MOST_SIZE)), {side: "D", side + 1: "D"}
    return [
        Puzzle(MOST_SIZE, (), {LAST_SECOND: "L"}),  # The largest board, no apples, the latest turn.
        Puzzle(MOST_SIZE, (), {side: "D"}),  # It outlasts its last turn, along the far edge.
        Puzzle(MOST_SIZE, corners, dict(list(laps.items())[:3])),
        *(Puzzle(MOST_SIZE, longest, u_turn | {side + later: "D"}) for later in (side, 50, 51)),
        Puzzle(MOST_SIZE, tuple(chance.sample(everywhere, MOST_APPLES)), laps),  # The most of each.
        Puzzle(MOST_SIZE, (*top_row, (MOST_SIZE, MOST_SIZE)), laps),
        Puzzle(MOST_SIZE, (), laps),  # The longest game: 10,000 seconds.
    ]
