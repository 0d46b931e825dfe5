"""The steps of a tick in a room. An edition lists those that it uses."""

from snake_tui.descent import body, crashes, food, gates
from snake_tui.descent.bosses import mind_of
from snake_tui.descent.cards.card import hand_of, react, show_to
from snake_tui.descent.edition import Edition
from snake_tui.descent.events import Blocked, Dying, Lost, Moved
from snake_tui.descent.food import Food
from snake_tui.descent.generator import BOSS_DOOR
from snake_tui.descent.goals import RoomKind, goal_of
from snake_tui.descent.parts import PLAYER, Deed, count
from snake_tui.descent.rivals import Venom, boss_of
from snake_tui.descent.settings import RoomSettings, settings_of
from snake_tui.engine import steps
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Fate
from snake_tui.engine.geometry import UP, moved
from snake_tui.engine.level import Level
from snake_tui.engine.snake import Snake
from snake_tui.engine.world import Ruleset, Start, World


def ruleset(edition: Edition, settings: RoomSettings, kind: RoomKind, length: int) -> Ruleset:
    """The rules of one room, which a snake of this length enters."""

    def at_the_doors(level: Level, snakes: int, seed: int, number: int) -> Start:
        player = Contestant(Snake(level.snake, level.heading), length - 2, max_length=length)
        boss = Contestant(Snake((moved(BOSS_DOOR, UP), BOSS_DOOR), UP), settings.boss_length - 2)
        return Start([player, boss] if kind.has_boss else [player])

    return Ruleset(
        name="descent",
        version=edition.version,
        settings=settings,
        starts=at_the_doors,
        steps=edition.steps,
        pieces=(*edition.pieces, kind, gates.ShutGates),
        streams="descent-",
    )


def aim(world: World) -> None:
    """Aim the snakes. If the player would crash, each card in turn may clear the way."""
    player = world.contestants[PLAYER]
    world.moves = world.moves[0], None
    if mind := mind_of(world):
        mind.steer(world)
    steps.aim(world)
    for card in hand_of(world):
        if (fate := crashes.danger(world, player)) is None:
            return
        show_to(card, world, Blocked(PLAYER, player.target, fate))
        crashes.aim_again(world)


def move(world: World) -> None:
    hits = crashes.judge(world)
    steps.advance(world)
    for who, fate in hits:
        crashes.crash(world, who, fate)
    if mind := mind_of(world):
        mind.follow_through(world)


def eat(world: World) -> None:
    gates.pass_gates(world)
    for who in world.alive:
        if who.meal and not who.is_held:
            food.eat(world, who, who.target)
    Venom.of(world).sting(world)


def starve(world: World) -> None:
    """Take a segment from each snake once hunger has begun, so that no room lasts for ever."""
    settings = settings_of(world)
    late = world.tick - settings.hunger_from
    if late >= 0 and late % settings.hunger_every == 0:
        for who in world.alive:
            body.hurt(world, who, 1, Fate.STARVED)


def let_cards_react(world: World) -> None:
    Food.of(world).expire(world)
    react(world, [] if world.contestants[PLAYER].is_held else [Moved(PLAYER)])


def remove_the_dead(world: World) -> None:
    """Remove each snake that is too short. A card may still save the player."""
    player, boss, least = world.contestants[PLAYER], boss_of(world), settings_of(world).least_length
    if boss and boss.length < least:
        _eliminate(world, boss)
        count(world, Deed.BOSSES)
    if player.length < least:
        for card in hand_of(world):
            show_to(card, world, Dying(PLAYER))
    if player.length < least:
        _eliminate(world, player)
        world.is_over = True


def _eliminate(world: World, who: Contestant) -> None:
    events = world.latest.events
    losses = [event for event in events if isinstance(event, Lost) and event.seat == who.seat]
    if not who.is_held:
        who.target = who.snake.head
    world.eliminate(who, losses[-1].fate)


def renew(world: World) -> None:
    """Update the pieces, and end the room if the player has left it."""
    if world.is_over:
        return
    steps.update_pieces(world)
    goal = goal_of(world)
    if goal.left_by is not None or (goal.is_met and goal.is_last):
        world.win(world.contestants[PLAYER])
