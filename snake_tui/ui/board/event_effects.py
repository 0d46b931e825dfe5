"""The effects that show each event."""

from snake_tui.engine import AppleKind, Cell
from snake_tui.engine.events import (
    Ate,
    Died,
    Event,
    Jumped,
    MetGoal,
    PassedGate,
    Reversed,
    Scored,
    Unlocked,
    Won,
)
from snake_tui.engine.goals import open_exit
from snake_tui.ui.board import effects
from snake_tui.ui.board.effects import Effect
from snake_tui.ui.board.figure import Figure
from snake_tui.ui.board.world_scene import WorldScene
from snake_tui.ui.look.kinds import Kind

DEATH_HOLD_S = 0.45
FINALE_S = 1.2  # Of a death or a win.


def effects_of(event: Event, scene: WorldScene, columns: int) -> list[Effect]:
    """The effects that show an event. `columns` is the width of a cell."""
    world, figure = scene.world, scene.figures.get(event.seat)
    if isinstance(event, Died):
        return _death_effects(
            scene.crash_of(event.seat, event.how), figure if world.is_over else None
        )
    if figure is None or world.contestants[event.seat].out:
        return []
    match event:
        case Ate(kind=kind):
            return _meal_effects(figure, kind)
        case PassedGate(gates=gates):
            return [effects.pulse(gate, Kind.GATE) for gate in gates]
        case Jumped(ends=ends):
            return [effects.pulse(end, Kind.PORTAL) for end in ends]
        case Reversed():
            return [effects.pulse(figure.snake.head, Kind.REVERSE, reach=3, duration_s=0.6)]
        case Unlocked(key=key, doors=doors):
            sparks = (effects.sparkle(door, Kind.DOOR) for door in doors[:8])
            return [effects.sparkle(key, Kind.KEY), *sparks]
        case MetGoal() if not world.is_over:
            return [effects.pulse(open_exit(world) or figure.snake.head, Kind.EXIT, reach=3)]
        case Scored(points=points) if not world.is_over:
            return [effects.floating(figure.snake.head, f"+{points}", Kind.GOLDEN, columns)]
        case Won():
            length, tints = len(figure.snake), (Kind.GOLDEN, Kind.GATE, Kind.GROWTH, Kind.HEAD)
            pride = effects.bulge(figure.cell_at, length, width=min(length, 12))
            return [pride, *effects.fireworks((scene.width, scene.height), tints)]
    return []


def new_best_effects(head: Cell) -> list[Effect]:
    return [effects.pulse(head, Kind.GOLDEN, 5, 0.7), effects.sparkle(head, Kind.HEAD, 0.1)]


def _meal_effects(figure: Figure, kind: AppleKind) -> list[Effect]:
    head, length = figure.snake.head, len(figure.snake)
    if kind is AppleKind.REVERSE:
        return [effects.pulse(head, Kind.REVERSE, reach=3, duration_s=0.6)]
    if kind is AppleKind.POISON:
        return [effects.pulse(head, Kind.POISON)]
    swallowed = effects.bulge(figure.cell_at, length)
    return [swallowed, *([effects.sparkle(head, Kind.GOLDEN)] if kind is AppleKind.GOLDEN else [])]


def _death_effects(crash: Cell, corpse: Figure | None) -> list[Effect]:
    """A snake crumbles only if nobody plays on."""
    if corpse is None:
        return [effects.pulse(crash, Kind.CRASH, reach=3), effects.sparkle(crash, Kind.CRASH)]
    return [
        effects.pulse(crash, Kind.CRASH, duration_s=DEATH_HOLD_S),
        effects.crumble(list(corpse.snake), Kind.BODY, DEATH_HOLD_S),
    ]
