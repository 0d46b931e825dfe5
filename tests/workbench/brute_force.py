"""The plainest search that there is, on the real engine, and small games to try it on."""

import random
from dataclasses import replace
from itertools import product

from snake_tui.engine import Direction
from snake_tui.engine.battlesnake import add_hazards, on_map
from snake_tui.levels.arenas import official_board
from snake_tui.matches.lineup import RULES, Lineup, parse_seats
from snake_tui.matches.match import Match, Reply

VARIANTS = ("standard", "wrapped", "constrictor", "wrapped_constrictor", "royale", "solo", "snail")


def without_chance(world):
    world = world.copy()
    steps = [step for step in world.rules.steps if step.__name__ not in ("_spawn", "_shrink")]
    world.rules = replace(world.rules, steps=tuple(steps))
    return world


def safe_moves(world, seat, turns):
    return [way for way in Direction if _holds(without_chance(world), seat, way, turns)]


def may_live(world, seat, way):
    """Through this turn, if the others help."""
    for moves in product(
        *([way] if contestant.seat == seat else Direction for contestant in world.contestants)
    ):
        (after := without_chance(world)).step(moves)
        if not after.contestants[seat].out:
            return True
    return False


def _holds(world, seat, way, turns):
    def choices(contestant):
        if contestant.seat == seat:
            return [way]
        return [None] if contestant.out else Direction

    for moves in product(*map(choices, world.contestants)):
        (after := world.copy()).step(moves)
        if after.contestants[seat].out:
            return False
        is_done = turns == 1 or after.is_over
        if not (is_done or any(_holds(after, seat, next_way, turns - 1) for next_way in Direction)):
            return False
    return True


def small_game(seed, variant, snakes, side=5):
    """Played by snakes that mostly avoid bodies. It begins with hunger and some hazards."""
    rules = RULES.get(variant) or on_map(RULES["standard"], "snail_mode")
    rules = rules.with_settings(shrink_every=3, food_chance=40)
    board, chance = official_board((side, side), wrap=rules.settings.wraps), random.Random(seed)
    start = rules.open_round(board, snakes, seed, 0)
    for contestant in start.contestants:
        contestant.health = chance.choice((4, 9, 30, 100))
    add_hazards(start, chance.choices(sorted(board.terrain.reachable), k=chance.choice((0, 4))))
    match = Match(Lineup(rules, board, parse_seats(["easy"] * snakes), seed, position=start))
    while not match.is_over:
        world = match.world
        taken = {cell for contestant in world.alive for cell in contestant.body[:-1]}

        def move(contestant, world=world, taken=taken):
            targets = {way: world.terrain.ahead(contestant.snake.head, way) for way in Direction}
            good = [
                way for way, at in targets.items() if at not in taken and world.terrain.is_floor(at)
            ]
            return chance.choice(good if good and chance.random() < 0.97 else list(Direction))

        match.step(
            [
                Reply() if contestant.out else Reply(move(contestant))
                for contestant in world.contestants
            ]
        )
    return match.record
