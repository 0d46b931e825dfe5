"""Battlesnake's rules, step for step."""

from collections import Counter
from dataclasses import replace
from functools import partial

from snake_tui.engine.contestant import FULL_HEALTH, longest
from snake_tui.engine.events import Fate
from snake_tui.engine.geometry import DIRECTIONS, Cell, moved
from snake_tui.engine.level import Level
from snake_tui.engine.rule_settings import RuleSettings, UTurn
from snake_tui.engine.starts import (
    MATCH_RULES_VERSION,
    MOST_OFFICIAL_STARTS,
    has_fixed_starts,
    official,
)
from snake_tui.engine.steps import advance, aim
from snake_tui.engine.world import Layer, Marker, Piece, Ruleset, World

SNAIL_MODE = "snail_mode"
MAPS = ("standard", SNAIL_MODE)


class Hazards(Piece):
    """Cells that cost health. Several may lie on one cell. `trails` are those that are due."""

    def __init__(self, level: Level) -> None:
        self.cells = self.trails = Counter[Cell]()

    def markers(self, world: World) -> dict[Cell, Marker]:
        return dict.fromkeys(self.cells, Marker("hazard", layer=Layer.UNDER_APPLES))


def hazards_in(world: World) -> Counter[Cell]:
    return hazards.cells if (hazards := world.piece(Hazards)) else Counter()


def add_hazards(world: World, cells: list[Cell]) -> None:
    if hazards := world.piece(Hazards):
        hazards.cells = hazards.cells + Counter(cells)
        world.latest.changed += cells


def _starve(world: World) -> None:
    hazards, settings = hazards_in(world), world.rules.settings
    for contestant in world.alive:
        contestant.health -= settings.hunger
        if contestant.target in hazards and not contestant.meal:
            damage = settings.hazard_damage * hazards[contestant.target]
            contestant.health = max(0, min(FULL_HEALTH, contestant.health - damage))
            if not contestant.health:
                world.eliminate(contestant, Fate.HAZARD)


def _feed(world: World) -> None:
    for contestant in world.alive:
        if contestant.meal:
            contestant.health = FULL_HEALTH
            contestant.owed += 1
            world.apples.pop(contestant.target, None)


def _judge(world: World) -> None:
    for contestant in world.alive:
        if contestant.health <= 0:
            world.eliminate(contestant, Fate.STARVED)
        elif not world.terrain.is_floor(contestant.target):
            world.eliminate(contestant, Fate.WALL)
    alive = world.alive  # Those who die from here on still kill.
    for contestant in alive:
        others = [other for other in alive if other is not contestant]
        rival = longest(other for other in others if other.target == contestant.target)
        if contestant.will_cover(contestant.target):
            world.eliminate(contestant, Fate.SELF)
        elif owner := longest(other for other in others if other.will_cover(contestant.target)):
            world.eliminate(contestant, Fate.BODY, owner)
        elif rival and rival.length >= contestant.length:
            world.eliminate(contestant, Fate.HEAD, rival)


def _constrict(world: World) -> None:
    world.latest.changed += world.apples
    world.apples.clear()
    for contestant in world.contestants:
        contestant.health, contestant.owed = FULL_HEALTH, max(1, contestant.owed)


def _shrink(world: World, *, lines_left: int = 0) -> None:
    every = world.rules.settings.shrink_every
    if every <= 0 or world.tick % every:
        return
    safe = world.terrain.reachable - hazards_in(world).keys()
    axis, end = world.chance.choice([(0, min), (0, max), (1, min), (1, max)])
    lines = {cell[axis] for cell in safe}
    if len(lines) > lines_left:
        add_hazards(world, [cell for cell in safe if cell[axis] == end(lines)])


def _note_tails(world: World) -> None:
    if hazards := world.piece(Hazards):
        hazards.trails = Counter(
            {who.snake.tail: who.length for who in world.alive if not who.owed}
        )


def _leave_trails(world: World) -> None:
    if hazards := world.piece(Hazards):
        heads = {contestant.snake.head for contestant in world.alive}
        fresh = {cell: layers for cell, layers in hazards.trails.items() if cell not in heads}
        world.latest.changed += *hazards.cells, *fresh
        hazards.cells = hazards.cells - Counter(hazards.cells.keys()) + Counter(fresh)


def _spawn(world: World) -> None:
    wanted = world.rules.settings.minimum_food - len(world.apples)
    # The official rules are off by one here, so that 15 means 14 in 100.
    if wanted <= 0 and world.chance.below(100) < world.rules.settings.food_chance - 1:
        wanted = 1
    _scatter_food(world, wanted)


def _scatter_first_food(world: World) -> None:
    _scatter_food(world, 0 if has_fixed_starts(world.level) else len(world.contestants))


def _scatter_food(world: World, count: int) -> None:
    if count > 0:
        taken = {moved(who.snake.head, way) for who in world.alive for way in DIRECTIONS}
        taken.update(world.apples, *(contestant.snake for contestant in world.alive))
        free = sorted(world.terrain.reachable - taken)
        picks = range(min(count, len(free)))
        world.add_food([free.pop(world.chance.below(len(free))) for _ in picks])


TURN = (aim, _starve, _feed, _judge, advance)  # All that leaves nothing to chance.
STANDARD = Ruleset(
    name="standard",
    version=MATCH_RULES_VERSION,
    settings=RuleSettings(
        snakes=range(1, MOST_OFFICIAL_STARTS + 1),
        ends_with_one_left=True,
        u_turn=UTurn.MADE,
        growth={},
        hunger=1,
    ),
    starts=official,
    setup=(_scatter_first_food,),
    steps=(*TURN, _spawn),
    pieces=(Hazards,),
    is_battlesnake=True,
)
_CONSTRICTOR = replace(
    STANDARD.with_settings(always_grows=True, food_chance=0, minimum_food=0),
    name="constrictor",
    setup=(*STANDARD.setup, _constrict),
    steps=(*TURN, _constrict, _spawn),
)
VARIANTS = (
    STANDARD,
    replace(STANDARD.with_settings(wraps=True), name="wrapped"),
    _CONSTRICTOR,
    replace(_CONSTRICTOR.with_settings(wraps=True), name="wrapped_constrictor"),
    replace(STANDARD, name="royale", steps=(*TURN, _shrink, _spawn)),
    replace(STANDARD.with_settings(ends_with_one_left=False), name="solo"),
)


def as_in_version_1(rules: Ruleset) -> Ruleset:
    """Constrictor had food, and Royale kept its last row or column."""
    if rules.name == "royale":
        rules = replace(rules, steps=(*TURN, partial(_shrink, lines_left=1), _spawn))
    return replace(rules.with_settings(food_chance=15, minimum_food=1), version=1)


def on_map(rules: Ruleset, name: str) -> Ruleset:
    rules = rules.with_settings(map=name)
    if name != SNAIL_MODE:
        return rules
    return replace(rules, steps=(_note_tails, *rules.steps, _leave_trails))
