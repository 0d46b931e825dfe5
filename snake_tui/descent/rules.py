"""The steps of a tick in a room."""

from snake_tui.descent import body, crashes, food, gates
from snake_tui.descent.body import Safety
from snake_tui.descent.bosses import mind_of
from snake_tui.descent.cards import card
from snake_tui.descent.events import Blocked, Dying, Lost, Moved
from snake_tui.descent.food import Food
from snake_tui.descent.generator import BOSS_DOOR
from snake_tui.descent.goals import Goal
from snake_tui.descent.parts import PLAYER, Deed, Deeds, count
from snake_tui.descent.rivals import Guards, Venom, boss_of
from snake_tui.descent.settings import RoomSettings, settings_of
from snake_tui.engine import steps
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Fate
from snake_tui.engine.geometry import UP, moved
from snake_tui.engine.level import Level
from snake_tui.engine.snake import Snake
from snake_tui.engine.world import Ruleset, Start, World

VERSION = 1  # Of all that decides a run: the generator, the rules, the cards and their numbers.


def ruleset(settings: RoomSettings, length: int, *, has_boss: bool) -> Ruleset:
    """For one room, which a snake of this length enters."""

    def at_the_doors(level: Level, snakes: int, seed: int, number: int) -> Start:
        own = Contestant(Snake(level.snake, level.heading), length - 2, max_length=length)
        boss = Contestant(Snake((moved(BOSS_DOOR, UP), BOSS_DOOR), UP), settings.boss_length - 2)
        return Start([own, boss] if has_boss else [own])

    return Ruleset(
        name="descent",
        version=VERSION,
        settings=settings,
        starts=at_the_doors,
        steps=(_aim, _move, _eat, _starve, _react, _remove_the_dead, renew),
        pieces=(Deeds, Safety, Guards, Venom, Food, Goal, gates.ShutGates),
        streams="descent-",
    )


def _aim(world: World) -> None:
    """The cards may clear the player's way, each in turn until one has."""
    own = world.contestants[PLAYER]
    world.moves = world.moves[0], None
    if mind := mind_of(world):
        mind.steer(world)
    steps.aim(world)
    for each in card.hand_of(world):
        if (fate := crashes.danger(world, own)) is None:
            return
        card.show_to(each, world, Blocked(PLAYER, own.target, fate))
        crashes.aim_again(world)


def _move(world: World) -> None:
    hits = crashes.judge(world)
    steps.advance(world)
    for each, fate in hits:
        crashes.crash(world, each, fate)
    if mind := mind_of(world):
        mind.follow_through(world)


def _eat(world: World) -> None:
    gates.pass_gates(world)
    for each in world.alive:
        if each.meal and not each.is_held:
            food.eat(world, each, each.target)
    Venom.of(world).sting(world)


def _starve(world: World) -> None:
    """This is why every room ends."""
    settings = settings_of(world)
    late = world.tick - settings.hunger_from
    if late >= 0 and late % settings.hunger_every == 0:
        for each in world.alive:
            body.hurt(world, each, 1, Fate.STARVED)


def _react(world: World) -> None:
    Food.of(world).expire(world)
    card.react(world, [] if world.contestants[PLAYER].is_held else [Moved(PLAYER)])


def _remove_the_dead(world: World) -> None:
    own, boss, least = world.contestants[PLAYER], boss_of(world), settings_of(world).least_length
    if boss and boss.length < least:
        _eliminate(world, boss)
        count(world, Deed.BOSSES)
    for each in card.hand_of(world) if own.length < least else ():
        card.show_to(each, world, Dying(PLAYER))
    if own.length < least:
        _eliminate(world, own)
        world.is_over = True


def _eliminate(world: World, each: Contestant) -> None:
    losses = (it for it in world.latest.events if isinstance(it, Lost) and it.seat == each.seat)
    each.target = each.target if each.is_held else each.snake.head
    world.eliminate(each, [loss.fate for loss in losses][-1])


def renew(world: World) -> None:
    if world.is_over:
        return
    steps.update_pieces(world)
    goal = Goal.of(world)
    if goal.left_by is not None or (goal.is_met and goal.is_last):
        world.win(world.contestants[PLAYER])
