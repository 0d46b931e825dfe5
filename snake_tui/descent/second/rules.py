"""The steps of a tick in a room. An edition lists those that it uses."""

from snake_tui.descent import body, cells
from snake_tui.descent.events import Gnawed, Lost, Struck
from snake_tui.descent.parts import PLAYER, Deed, Deeds, boss_of, count
from snake_tui.descent.second import combat, crashes, critters, food
from snake_tui.descent.second.cards.scale import Armour
from snake_tui.descent.second.charms import Cue
from snake_tui.descent.second.critters import Critters
from snake_tui.descent.second.fighter import fighter_of
from snake_tui.descent.second.flames import Flames
from snake_tui.descent.second.hand import Hand, cue
from snake_tui.descent.second.ledger import Credit
from snake_tui.descent.second.power import Power
from snake_tui.descent.second.scoring import Tally
from snake_tui.descent.second.settings import settings_of
from snake_tui.descent.second.species import Species
from snake_tui.engine import steps
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Fate
from snake_tui.engine.geometry import Cell
from snake_tui.engine.world import World


def act(world: World) -> None:
    """Perform the snake's action. Its extra moves are made while the boss stands still."""
    player = world.contestants[PLAYER]
    world.moves = world.moves[0], None
    for _ in range(Power.of(world).use(world)):
        _aim(world, player)
        if crashes.obstacle(world, player) or cells.is_border(player.target):
            return
        for who in world.alive:
            who.is_held = who is not player
        _advance(world, player)


def move(world: World) -> None:
    player, boss = world.contestants[PLAYER], boss_of(world)
    if boss and not fighter_of(world).is_dazed(world):
        fighter_of(world).steer(world)
    _aim(world, player)
    is_safe, fate = body.is_safe(world, player), crashes.obstacle(world, player)
    if fate and is_safe:
        body.straighten(player)
        player.snake.heading = body.make_way(world, player)
        world.moves = None, None
        _aim(world, player)
        fate = crashes.obstacle(world, player)
    player.is_held = fate is not None
    if boss:
        crashes.stop_boss(world, boss)
    _advance(world, player)
    if not fate and Flames.of(world).burns(player.snake.head, world.tick):
        fate = Fate.BURNED
    if fate and not is_safe:
        crashes.crash(world, player, fate)
    if boss:
        fighter_of(world).follow_through(world)


def _aim(world: World, player: Contestant) -> None:
    """Aim the snakes, and smash what the player's head can."""
    steps.aim(world)
    crashes.smash(world, player)


def _advance(world: World, player: Contestant) -> None:
    """Move the snakes that are not held. The player bites and eats; a boss only tramples."""
    boss, herd, target = boss_of(world), Critters.of(world), player.target
    if boss and not player.is_held and target in boss.snake:
        _bite(world, boss, target)
    steps.advance(world)
    if boss and not boss.is_held:
        herd.at.pop(boss.target, None)
        if boss.meal:
            food.remove(world, boss.target)
    if player.is_held:
        return
    if target in herd.at:
        if herd.at[target].species is Species.PATROL and settings_of(world).smashes:
            count(world, Deed.SMASHES)
        combat.beat(world, target)
        cue(world, Cue.HIT, target)
    elif player.meal and not food.eat_all(world, [target]):
        _eat_poison(world, player)


def _bite(world: World, boss: Contestant, cell: Cell) -> None:
    """Bite a boss, which loses its tail or else fades. The player slides over a faded one."""
    mind = fighter_of(world)
    if mind.is_faded(world):
        return
    count(world, Deed.BITES)
    combat.hit(world, [cell], settings_of(world).bite)
    mind.note_bite(world)
    if mind.kind.keeps_body:
        return
    for fallen in mind.lose_tail(world, boss)[::3]:
        world.tell(Struck(PLAYER, fallen, 0, is_beaten=True))
    boss.grows = False


def _eat_poison(world: World, player: Contestant) -> None:
    cost = -settings_of(world).feeds[food.remove(world, player.target)]
    player.poison += 1
    count(world, Deed.POISON)
    if not body.is_safe(world, player):
        crashes.lose(world, cost, Fate.POISON, player.target)


def let_critters_act(world: World) -> None:
    player, herd, settings = world.contestants[PLAYER], Critters.of(world), settings_of(world)
    for cell in critters.roam(world):
        beetle = herd.at[cell]
        if body.is_safe(world, player):
            continue
        if beetle.venom and settings.venom_numbs:
            count(world, Deed.NUMBED_GNAWS)
            continue
        herd.at[cell] = beetle._replace(wakes_at=world.tick + settings.sated_ticks)
        count(world, Deed.GNAWS)
        if _is_gnaw_free(world):
            Tally.of(world).credit(Armour.name, Credit(segments=settings.gnaw, acts=1))
        else:
            world.tell(Gnawed(PLAYER, cell))
            crashes.lose(world, settings.gnaw, Fate.GNAWED, cell)
            cue(world, Cue.GNAW, cell)
    combat.let_venom_work(world)


def _is_gnaw_free(world: World) -> bool:
    """Whether the latest gnaw is one that costs nothing. If any are, the first is."""
    every = settings_of(world).free_gnaw_every
    return every is not None and (Deeds.of(world).counts[Deed.GNAWS] - 1) % every == 0


def starve(world: World) -> None:
    """Take ever more segments once hunger has begun, so that no room lasts for ever."""
    settings = settings_of(world)
    late = world.tick - settings.hunger_from
    if late >= 0 and late % settings.hunger_every == 0:
        segments = 1 + late // settings.hunger_grows_every
        body.hurt(world, world.contestants[PLAYER], segments, Fate.STARVED)


def let_charms_act(world: World) -> None:
    player = world.contestants[PLAYER]
    if player.length < settings_of(world).least_length:
        Hand.of(world).waiting = ()
        cue(world, Cue.DYING, player.snake.head)
    Hand.of(world).respond(world)


def remove_the_dead(world: World) -> None:
    player, boss = world.contestants[PLAYER], boss_of(world)
    if boss and (mind := fighter_of(world)).lost == mind.full_health(world):
        boss.target = boss.snake.head
        world.eliminate(boss, Fate.BODY)
        count(world, Deed.BOSSES)
    if player.length < settings_of(world).least_length:
        losses = [event for event in world.latest.events if isinstance(event, Lost)]
        world.eliminate(player, losses[-1].fate)
        world.is_over = True
