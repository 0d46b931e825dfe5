"""What stops a snake, and what the player loses."""

from dataclasses import replace

from snake_tui.descent import body, cells
from snake_tui.descent.body import Safety
from snake_tui.descent.events import Crashed
from snake_tui.descent.parts import BOSS, PLAYER, Deed, boss_of, count
from snake_tui.descent.second.cards.scale import Armour
from snake_tui.descent.second.cards.storm import Grounding
from snake_tui.descent.second.charms import Cue
from snake_tui.descent.second.critters import Critters
from snake_tui.descent.second.fighter import fighter_of
from snake_tui.descent.second.hand import cue
from snake_tui.descent.second.ledger import Credit
from snake_tui.descent.second.scoring import Tally
from snake_tui.descent.second.settings import crash_cost, settings_of
from snake_tui.descent.second.species import Species
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Fate
from snake_tui.engine.geometry import Cell
from snake_tui.engine.world import World


def smash(world: World, player: Contestant) -> None:
    """Remove an inner wall from the player's way, if the head smashes walls."""
    target = player.target
    if settings_of(world).smashes and target in world.terrain.walls and not cells.is_border(target):
        world.terrain = replace(world.terrain, walls=world.terrain.walls - {target})
        count(world, Deed.SMASHES)


def obstacle(world: World, player: Contestant) -> Fate | None:
    """What is in the way of the player's move, if anything."""
    target, settings = player.target, settings_of(world)
    if not world.terrain.is_floor(target):
        return Fate.WALL
    if player.will_cover(target):
        return Fate.SELF
    if (boss := boss_of(world)) and target in fighter_of(world).armour(boss):
        return Fate.BODY
    critter = Critters.of(world).at.get(target)
    if critter and critter.species is Species.PATROL:
        is_numb = critter.venom and settings.venom_numbs
        return None if settings.smashes or is_numb or body.is_safe(world, player) else Fate.PATROL
    return None


def shield_of(world: World) -> str:
    """The name of the bonus that would pay for a crash now, if any would."""
    if Safety.of(world).has_shield:
        return Armour.name
    links = settings_of(world).shielding_chain
    return Grounding.name if links is not None and Tally.of(world).chain >= links else ""


def crash(world: World, player: Contestant, fate: Fate) -> None:
    """Take the cost of a crash from the player, and break their chain.

    Afterwards the snake is safe for a while, and has room to go on.
    """
    settings, tally = settings_of(world), Tally.of(world)
    shield, cost = shield_of(world), crash_cost(settings, player.length)
    tally.credit(shield, Credit(segments=cost, acts=1))
    tally.break_chain()
    Safety.of(world).has_shield = False
    count(world, Deed.CRASHES)
    world.tell(Crashed(PLAYER, player.target, fate, 0 if shield else cost))
    if not shield:
        lose(world, cost, fate, player.snake.head)
    body.keep_safe(world, player, settings.safe_ticks)
    body.straighten(player)
    if player.length >= settings.least_length:
        body.make_way(world, player)


def lose(world: World, segments: int, fate: Fate, cell: Cell) -> None:
    body.hurt(world, world.contestants[PLAYER], segments, fate)
    cue(world, Cue.LOSS, cell)


def stop_boss(world: World, boss: Contestant) -> None:
    """Hold a boss that is dazed or blocked. A wall or the player dazes it, but nothing hurts it."""
    mind, player, target = fighter_of(world), world.contestants[PLAYER], boss.target
    is_at_player = target in player.snake or (target == player.target and not player.is_held)
    is_at_wall = cells.is_border(target) or not world.terrain.is_floor(target)
    is_dazed = mind.is_dazed(world)
    boss.is_held = is_dazed or is_at_player or is_at_wall or target in boss.snake
    if boss.is_held and not is_dazed:
        body.straighten(boss)
        if is_at_player or is_at_wall:
            world.tell(Crashed(BOSS, target, Fate.BODY if is_at_player else Fate.WALL, 0))
            mind.daze(world)
        mind.route = ()
        mind.make_way(world, boss)
