"""Battlesnake's rules, step for step."""

from collections import Counter

from snake_tui.engine.geometry import DIRECTIONS, Cell, moved
from snake_tui.engine.level import AppleKind
from snake_tui.engine.match import (
    FULL_HEALTH,
    Contestant,
    Fate,
    Match,
    Rules,
    advance,
    aim,
    longest,
)

FOOD_CHANCE, MINIMUM_FOOD, SHRINK_EVERY = 15, 1, 25


def _starve(match: Match) -> None:
    for each in match.alive:
        each.health -= 1
        if match.hazards[each.target] and each.target not in match.apples:
            damage = match.rules.hazard_damage * match.hazards[each.target]
            each.health = max(0, min(FULL_HEALTH, each.health - damage))
            if not each.health:
                match.eliminate(each, Fate.HAZARD)


def _feed(match: Match) -> None:
    eaters = [each for each in match.alive if each.target in match.apples]
    for each in eaters:
        each.health, each.ate = FULL_HEALTH, AppleKind.GROWTH
        each.owed += 1
        match.apples.pop(each.target, None)


def _judge(match: Match) -> None:
    for each in match.alive:
        if each.health <= 0:
            match.eliminate(each, Fate.STARVED)
        elif not match.level.terrain.is_floor(each.target):
            match.eliminate(each, Fate.WALL)
    alive = match.alive  # Those who die from here on still kill.
    for each in alive:
        others = [other for other in alive if other is not each]
        rival = longest(other for other in others if other.target == each.target)
        if each.will_cover(each.target):
            match.eliminate(each, Fate.SELF)
        elif owner := longest(other for other in others if other.will_cover(each.target)):
            match.eliminate(each, Fate.BODY, owner)
        elif rival and rival.length >= each.length:
            match.eliminate(each, Fate.HEAD, rival)


def _constrict(match: Match) -> None:
    match.apples.clear()
    for each in match.contestants:
        each.health, each.owed = FULL_HEALTH, max(1, each.owed)


def _shrink(match: Match) -> None:
    if match.tick % SHRINK_EVERY:
        return
    safe = match.level.terrain.reachable - match.hazards.keys()
    axis, end = match.chance.choice([(0, min), (0, max), (1, min), (1, max)])
    lines = {cell[axis] for cell in safe}
    if len(lines) > 1:
        match.hazards += Counter(cell for cell in safe if cell[axis] == end(lines))


def _spawn(match: Match) -> None:
    wanted = MINIMUM_FOOD - len(match.apples)
    # The official rules are off by one here, so that 15 means 14 in 100.
    if wanted <= 0 and match.chance.below(100) < FOOD_CHANCE - 1:
        wanted = 1
    scatter_food(match, wanted)


def scatter_food(match: Match, count: int) -> None:
    for _ in range(count):
        if free := sorted(
            match.level.terrain.reachable - _taken(match.alive) - match.apples.keys()
        ):
            match.add_food([match.chance.choice(free)])


def _taken(alive: list[Contestant]) -> set[Cell]:
    beside_heads = (moved(each.snake.head, way) for each in alive for way in DIRECTIONS)
    return {cell for each in alive for cell in each.snake}.union(beside_heads)


TURN = (aim, _starve, _feed, _judge, advance)  # All that leaves nothing to chance.
RULESETS = {
    rules.name: rules
    for rules in (
        Rules("standard", (*TURN, _spawn)),
        Rules("wrapped", (*TURN, _spawn), wraps=True),
        Rules("constrictor", (*TURN, _constrict, _spawn), setup=(_constrict,)),
        Rules("royale", (*TURN, _shrink, _spawn)),
        Rules("solo", (*TURN, _spawn)),
    )
}
