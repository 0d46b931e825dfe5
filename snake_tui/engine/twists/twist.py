"""What a twist is, and what several of them need."""

from dataclasses import replace

from snake_tui.engine.events import Ate
from snake_tui.engine.geometry import Cell
from snake_tui.engine.level import Level
from snake_tui.engine.twists.tuning import TwistTuning
from snake_tui.engine.world import Piece, Ruleset, RuleStep, World


class Twist(Piece):
    """One change to the single game's rules, which a level asks for by `name`.

    Stored runs depend on a released twist, so its code never changes what it does. Other numbers
    need a revision of the `tuning`, and so does other behaviour, which a new field turns on.
    """

    name: str
    title: str
    line: str  # The rule in a sentence. Its fields are those of the tuning.
    shows: tuple[str, ...] = ()  # The kinds of its markers that a legend should name.
    clashes: tuple[str, ...] = ()  # The twists that it does not work with.

    def __init__(self, level: Level, tuning: TwistTuning) -> None:
        self.tuning = tuning

    @classmethod
    def change_level(cls, level: Level, tuning: TwistTuning) -> Level:
        """The level as it is played. Changing it twice is the same as once."""
        return level

    @classmethod
    def change_rules(cls, rules: Ruleset) -> Ruleset:
        return rules


def tr_noop(words: str) -> str:
    """Mark words for translation. The engine itself knows no language."""
    return words


def with_step(rules: Ruleset, step: RuleStep, *, before: RuleStep) -> Ruleset:
    at = rules.steps.index(before)
    return replace(rules, steps=(*rules.steps[:at], step, *rules.steps[at:]))


def fed_at(world: World) -> Cell | None:
    """Where the snake has just eaten an apple that is good for it, if it has."""
    for event in world.latest.events:
        if isinstance(event, Ate) and not event.kind.is_harmful:
            return event.cell
    return None


def square(centre: Cell, reach: int) -> list[Cell]:
    (x, y), steps = centre, range(-reach, reach + 1)
    return [(x + dx, y + dy) for dy in steps for dx in steps]


def clearings(world: World, *, reach: int, apart: int, start_margin: int) -> list[Cell]:
    """Random cells, so far `apart`, that have only bare floor within `reach`.

    The floor within `start_margin` of the head's first cell does not count as bare.
    """
    level, terrain = world.level, world.level.open_terrain
    start = {*level.snake, *square(level.snake[0], start_margin)}
    bare = terrain.reachable - level.set_cells - start
    found: list[Cell] = []
    taken: set[Cell] = set()
    for cell in world.chance.shuffled(sorted(bare)):
        if cell not in taken and bare.issuperset(square(cell, reach)):
            found.append(cell)
            taken.update(square(cell, apart - 1))
    return found
