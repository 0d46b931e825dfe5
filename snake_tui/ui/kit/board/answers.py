"""Which effects answer which events."""

from snake_tui.engine import AppleKind, Cell
from snake_tui.ui.kit.board import effects
from snake_tui.ui.kit.board.effects import Effect
from snake_tui.ui.kit.board.figure import Figure
from snake_tui.ui.kit.look.tiles import Kind

DEATH_HOLD_S = 0.45
FINALE_S = 1.2  # Of a death or a win.


def to_meal(figure: Figure, kind: AppleKind) -> list[Effect]:
    head, length = figure.snake.head, len(figure.snake)
    if kind is AppleKind.REVERSE:
        return [effects.pulse(head, Kind.REVERSE, reach=3, duration_s=0.6)]
    if kind is AppleKind.POISON:
        return [effects.wave(figure.cell_at, length, Kind.GHOST, width=min(length, 12))]
    swallowed = effects.wave(figure.cell_at, length, Kind(kind))
    return [swallowed, *([effects.sparkle(head, Kind.GOLDEN)] if kind is AppleKind.GOLDEN else [])]


def to_points(at: Cell, points: int, columns: int) -> list[Effect]:
    return [effects.floating(at, f"+{points}", Kind.GOLDEN, columns)] if points else []


def to_passage(gates: tuple[Cell, ...]) -> list[Effect]:
    return [effects.pulse(gate, Kind.GATE) for gate in gates]


def to_goal(at: Cell) -> list[Effect]:
    return [effects.pulse(at, Kind.EXIT, reach=3)]


def to_key(key: Cell, doors: list[Cell]) -> list[Effect]:
    return [effects.sparkle(key, Kind.KEY), *(effects.sparkle(at, Kind.DOOR) for at in doors[:8])]


def to_new_best(figure: Figure) -> list[Effect]:
    head = figure.snake.head
    return [effects.pulse(head, Kind.GOLDEN, 5, 0.7), effects.sparkle(head, Kind.HEAD, 0.1)]


def to_death(figure: Figure, crash: Cell) -> list[Effect]:
    return [
        effects.pulse(crash, Kind.CRASH, duration_s=DEATH_HOLD_S),
        effects.crumble(list(figure.snake), Kind.BODY, DEATH_HOLD_S),
    ]


def to_kill(crash: Cell) -> list[Effect]:
    """While the others play on."""
    return [effects.pulse(crash, Kind.CRASH, reach=3), effects.sparkle(crash, Kind.CRASH)]


def to_win(figure: Figure, size: tuple[int, int]) -> list[Effect]:
    length, tints = len(figure.snake), (Kind.GOLDEN, Kind.GATE, Kind.GROWTH, Kind.HEAD)
    shine = effects.wave(figure.cell_at, length, Kind.GOLDEN, width=min(length, 12))
    return [shine, *effects.fireworks(size, tints)]
