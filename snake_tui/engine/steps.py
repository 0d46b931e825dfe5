"""The steps that several rulesets share. Most run on every tick, so they must be quick."""

from functools import partial

from snake_tui.engine.apples import unfair_cells
from snake_tui.engine.contestant import Contestant, longest
from snake_tui.engine.events import Ate, Fate, PassedGate
from snake_tui.engine.geometry import OPPOSITE, Cell, Direction
from snake_tui.engine.level import AppleKind
from snake_tui.engine.rule_settings import UTurn
from snake_tui.engine.snake import Snake
from snake_tui.engine.world import RuleStep, World


def aim(world: World) -> None:
    """Turn each snake, and find where its head is going and what it would eat there."""
    for who in world.alive:
        snake, move = who.snake, world.moves[who.seat]
        if move is not None and move is not snake.heading:
            _turn(world, who, move)
        who.target = world.terrain.ahead(snake.head, snake.heading)
        who.heading_there, who.through_gate = snake.heading, who.target in world.gates.cells
        if who.through_gate:
            landing = world.terrain.landing(snake.head, snake.heading, world.gates.cells)
            who.target, who.heading_there, _ = landing
        if apple := world.supply.apples.get(who.target):
            who.meal = apple.kind
            who.grows = who.owed > 0 or apple.kind in world.rules.settings.growth
        else:
            who.meal, who.grows = None, who.owed > 0


def _turn(world: World, contestant: Contestant, move: Direction) -> None:
    snake, u_turn = contestant.snake, world.rules.settings.u_turn
    if move is not OPPOSITE[snake.heading]:
        if move is snake.heading.clockwise:
            contestant.right_turns += 1
        else:
            contestant.left_turns += 1
        snake.heading = move
    elif u_turn is UTurn.MADE:
        snake.heading = move
    elif u_turn is UTurn.AS_THE_LEVEL_SAYS and world.level.reverse_is_fatal:
        contestant.target = snake.head
        world.eliminate(contestant, Fate.REVERSED)


def judge(world: World) -> None:
    """Eliminate those who hit a wall, a snake or a piece. Those who die here still kill."""
    alive = world.alive
    for contestant in alive:
        target, snake = contestant.target, contestant.snake
        if not world.terrain.is_floor(target):
            world.eliminate(contestant, Fate.WALL)
        elif target in snake and (contestant.will_cover(target) or world.level.solid_tail):
            world.eliminate(contestant, Fate.SELF)
        elif len(alive) > 1 and (collision := _collision(world, contestant, alive)):
            world.eliminate(contestant, *collision)
        else:
            for piece in world.pieces:
                if contestant.out is None and (fate := piece.catches(world, contestant)):
                    world.eliminate(contestant, fate)


def _collision(
    world: World, contestant: Contestant, alive: list[Contestant]
) -> tuple[Fate, Contestant] | None:
    """Two heads meet in one cell, or by changing places."""
    target, meeting = contestant.target, []
    for other in alive:
        if other is contestant:
            continue
        if (other.target, other.snake.head) == (contestant.snake.head, target):
            meeting.append(other)
        elif other.will_cover(target) or (world.level.solid_tail and target in other.snake):
            return Fate.BODY, other
        elif other.target == target:
            meeting.append(other)
    rival = longest(meeting)
    return (Fate.HEAD, rival) if rival and rival.length >= contestant.length else None


def advance(world: World) -> None:
    """Move the snakes that have survived the judging."""
    for who in world.alive:
        if who.is_held:
            continue
        snake, target = who.snake, who.target
        heading, tail = snake.heading, snake.tail
        world.latest.changed += snake.head, target
        snake.advance(
            target, heading, who.heading_there, through_gate=who.through_gate, grow=who.grows
        )
        if who.grows:
            who.owed -= 1  # It is below 0 until `digest` has counted this tick's meal.
        else:
            _vacate(world, who, tail)
        if floor := world.supply.floor:
            floor.discard(target)
        if who.through_gate:
            world.tell(PassedGate(who.seat, world.gates.cells, who.heading_there is not heading))
        if who.meal:
            world.tell(Ate(who.seat, target, who.meal))


def _vacate(world: World, contestant: Contestant, cell: Cell) -> None:
    world.latest.changed += cell, contestant.snake.tail
    if (floor := world.supply.floor) and cell not in world.level.set_cells:
        for other in world.alive:
            if other is not contestant and cell in other.snake:
                return
        floor.add(cell)


def digest(world: World) -> None:
    """Remove each apple that was eaten, and let it work."""
    settings = world.rules.settings
    for contestant in world.alive:
        if contestant.meal is None:
            continue
        snake, tail = contestant.snake, contestant.snake.tail
        world.supply.eat(snake.head, world.time_ms)
        contestant.owed += settings.growth.get(contestant.meal, 0)
        if contestant.meal is AppleKind.POISON:
            snake.shrink()
            _vacate(world, contestant, tail)
            if len(snake) < settings.least_length:
                world.eliminate(contestant, Fate.POISON)
        elif contestant.meal is AppleKind.REVERSE:
            snake.reverse()
            world.latest.changed.append(snake.head)


def face_open_floor(world: World, *, counts_own_tail_as_open: bool) -> None:
    for who in world.alive:
        if who.meal is AppleKind.REVERSE:
            turn_to_open_floor(world, who, counts_own_tail_as_open=counts_own_tail_as_open)


def turn_to_open_floor(
    world: World, who: Contestant, *, counts_own_tail_as_open: bool = True
) -> None:
    """Turn a snake whose head has just changed its place away from whatever is in front of it."""
    snake, ahead = who.snake, who.snake.heading
    tail_leaves = counts_own_tail_as_open and not (world.level.solid_tail or who.owed)
    for way in (ahead, ahead.clockwise, ahead.counter_clockwise):
        cell = world.terrain.landing(snake.head, way, world.gates.cells)[0]
        if world.is_free(cell) or (
            tail_leaves and cell == snake.tail and world.terrain.is_floor(cell)
        ):
            snake.heading = way
            return


def update_pieces(world: World) -> None:
    for piece in world.pieces:
        piece.update(world)


def renew(world: World) -> None:
    """Move the gates and place the apples that are due.

    Gates come first, so that harmful apples keep clear of the exits as they now are.
    """
    now_ms, gates, supply = world.tick * world.level.tick_ms, world.gates, world.supply
    if now_ms >= gates.due_ms:
        world.latest.changed += gates.renew(now_ms, *_snakes(world))
    if now_ms >= supply.due_ms:
        world.latest.changed += supply.renew(now_ms, partial(_unfair_cells, world))


def _snakes(world: World) -> list[Snake]:
    return [contestant.snake for contestant in world.alive]


def _unfair_cells(world: World) -> set[Cell]:
    return unfair_cells(world.level.terrain, world.gates.cells, _snakes(world))


def after_events(*steps: RuleStep) -> RuleStep:
    """Join these steps as one, which is skipped on a tick in which nothing has happened."""
    return partial(_after_events, steps)


def _after_events(steps: tuple[RuleStep, ...], world: World) -> None:
    if world.latest.events:
        for step in steps:
            step(world)
