"""The steps of a tick in a room. An edition lists those that it uses."""

from snake_tui.descent import body
from snake_tui.descent.bosses import mind_of
from snake_tui.descent.events import Blocked, Dying, Lost, Moved
from snake_tui.descent.first import crashes, food, gates
from snake_tui.descent.first.cards.card import hand_of, react, show_to
from snake_tui.descent.first.food import Food
from snake_tui.descent.first.rivals import Venom
from snake_tui.descent.first.settings import settings_of
from snake_tui.descent.parts import PLAYER, Deed, boss_of, count
from snake_tui.engine import steps
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Fate
from snake_tui.engine.world import World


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
