"""The lines that teach this edition, and the moment at which each one matters."""

from collections.abc import Iterator

from snake_tui.descent.events import Cleared, Crashed, Gnawed
from snake_tui.descent.parts import PLAYER, Deed, Deeds, boss_of
from snake_tui.descent.second import combat
from snake_tui.descent.second.critters import Critters
from snake_tui.descent.second.fighter import fighter_of
from snake_tui.descent.second.flames import Flames
from snake_tui.descent.second.power import Power
from snake_tui.descent.second.scoring import Tally
from snake_tui.descent.second.settings import RoomSettings, settings_of
from snake_tui.descent.second.species import Species
from snake_tui.engine.level import AppleKind
from snake_tui.engine.world import World
from snake_tui.translation import tr

NEAR = 5  # Cells from the head, within which a critter is worth a word.


def urgent(world: World) -> Iterator[str]:
    """The lessons for what has just happened."""
    happened = {type(event) for event in world.latest.events if event.seat == PLAYER}
    if Crashed in happened:
        yield tr("Below length {least}, the run is over", least=settings_of(world).least_length)
    if Cleared in happened:
        yield tr("Steer into the exit that you like better")
    if Gnawed in happened:
        yield tr("Beetles gnaw your body. Crush them with your head")
    if Flames.of(world).lit:
        yield tr("The dots are about to burn")


def others(world: World, plain: RoomSettings, action_key: str) -> Iterator[str]:
    """The lessons for what is in sight. `plain` is the floor's settings, before any charm."""
    herd = Critters.of(world).at
    near = combat.foes_near(world, world.contestants[PLAYER].snake.head, NEAR)
    species = {herd[cell].species for cell in near if cell in herd}
    apples = {apple.kind for apple in world.apples.values()}
    if Species.POT in species:
        yield tr("Pots break, and may hold an apple")
    if Species.MOUSE in species:
        yield tr("Mice flee, but they are a meal")
    if Tally.of(world).chain > 2:
        yield tr("Eat and crush quickly to keep your chain")
    if AppleKind.GOLDEN in apples:
        yield tr("Golden apples give {gain}, but do not stay", gain=plain.feeds[AppleKind.GOLDEN])
    if world.stage > 1 and Species.BEETLE in species:
        yield tr("Press {key}: {action}", key=action_key, action=tr(Power.of(world).action.title))
    if boss_of(world) and fighter_of(world).is_faded(world) and Deeds.of(world).counts[Deed.BITES]:
        yield tr("Bite again when its colour is back")
    if Species.PATROL in species:
        yield tr("Patrols hurt only your head")
    if world.stage > 2 and AppleKind.POISON in apples:
        yield tr("Poison takes {loss} segments", loss=-plain.feeds[AppleKind.POISON])
