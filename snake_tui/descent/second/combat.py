"""How the player hurts critters and bosses. `by` names the charm that does it, if one does."""

from collections.abc import Collection, Iterable

from snake_tui.descent import cells
from snake_tui.descent.events import Dazed, Poisoned, Struck
from snake_tui.descent.parts import PLAYER, Deed, boss_of, count
from snake_tui.descent.second import food
from snake_tui.descent.second.charms import Cue
from snake_tui.descent.second.critters import Critters, hatch
from snake_tui.descent.second.fighter import fighter_of
from snake_tui.descent.second.hand import cue
from snake_tui.descent.second.ledger import Doses, with_dose
from snake_tui.descent.second.scoring import award, keep_chain
from snake_tui.descent.second.settings import settings_of
from snake_tui.descent.second.species import Species
from snake_tui.engine.geometry import Cell, distance
from snake_tui.engine.level import AppleKind
from snake_tui.engine.world import World


def foes_in(world: World, places: Collection[Cell]) -> list[Cell]:
    """The cells among these that have something to hit. A boss counts once."""
    found = [cell for cell in Critters.of(world).at if cell in places]
    return found + [cell for cell in _open_parts(world) if cell in places][:1]


def foes_near(world: World, centre: Cell, reach: int) -> list[Cell]:
    """The cells within reach that have something to hit, nearest first. A boss counts once."""
    x, y = centre

    def away(cell: Cell) -> int:
        return (cell[0] - x) ** 2 + (cell[1] - y) ** 2

    foes = [*Critters.of(world).at, *sorted(_open_parts(world), key=away)[:1]]
    return sorted((cell for cell in foes if away(cell) <= reach * (reach + 1)), key=away)


def foes_beside(world: World) -> list[Cell]:
    """The cells that touch the player's snake, and have something to hit."""
    touching = cells.spread(cells.bits(world.contestants[PLAYER].snake))
    found = [cell for cell in Critters.of(world).at if cells.bit(cell) & touching]
    return found + [cell for cell in _open_parts(world) if cells.bit(cell) & touching][:1]


def _open_parts(world: World) -> Iterable[Cell]:
    """The cells in which a boss can be hit now."""
    boss = boss_of(world)
    return boss.snake if boss and not fighter_of(world).is_guarded(world) else ()


def hit(world: World, foes: Iterable[Cell], damage: int, by: str = "") -> list[Cell]:
    """Hurt whatever is still in these cells, and give them."""
    foes = list(foes)
    for cell in foes:
        if _hurt(world, cell, damage, by):
            cue(world, Cue.HIT, cell, by)
    return foes


def _hurt(world: World, cell: Cell, damage: int, by: str, doses: Doses | None = None) -> bool:
    """Hurt what is in a cell, and say whether anything was. With `doses`, venom does it."""
    critters, settings = Critters.of(world), settings_of(world)
    if critter := critters.at.get(cell):
        if critter.health <= damage:
            beat(world, cell, by, doses)
            return True
        critters.at[cell] = critter._replace(health=critter.health - damage)
    elif cell not in _open_parts(world) or not (damage := fighter_of(world).suffer(world, damage)):
        return False
    world.tell(Struck(PLAYER, cell, damage, is_beaten=False, by=by))
    if _keeps_chain(world, by, doses):
        keep_chain(world, adds_link=critter is None)
    for_damage = 0 if critter else damage // settings.damage_a_point
    award(world, settings.hit_points + for_damage, by, doses)
    return True


def _keeps_chain(world: World, by: str, doses: Doses | None) -> bool:
    """Whether a blow counts for the chain. That of a card or of venom may not."""
    return settings_of(world).cards_keep_chain or not (by or doses)


def beat(world: World, cell: Cell, by: str = "", doses: Doses | None = None) -> None:
    """Remove a critter and score it. A mouse is a meal, and a pot may have something in it."""
    critters, settings = Critters.of(world), settings_of(world)
    critter = critters.at.pop(cell)
    critters.beaten[critter.species] += 1
    count(world, Deed.PATROLS if critter.species is Species.PATROL else Deed.PESTS)
    world.tell(Struck(PLAYER, cell, critter.health, is_beaten=True, by=by))
    if _keeps_chain(world, by, doses):
        keep_chain(world, adds_link=True)
    points = settings.critter_points[critter.species]
    award(world, points * settings.toughness // settings.plain_toughness, by, doses)
    cue(world, Cue.KILL, cell, by)
    if critter.species is Species.MOUSE:
        food.meal(world, cell, settings.mouse_meal, by)
    elif critter.species is Species.POT:
        inside = world.chance.weighted(settings.pot_odds)
        if isinstance(inside, AppleKind):
            food.drop(world, inside, cell)
        elif inside and settings.brood:
            hatch(world, cell, settings.pot_beetles)


def gulp(world: World, centre: Cell, reach: int, by: str = "") -> list[Cell]:
    """Eat the apples and the mice that are within reach, and give their cells."""
    mice = Critters.of(world).cells_of(Species.MOUSE)
    caught = [cell for cell in mice if distance(cell, centre) <= reach]
    for cell in caught:
        beat(world, cell, by)
    near = [cell for cell in world.apples if distance(cell, centre) <= reach]
    return caught + food.eat_all(world, near, by)


def poison(world: World, foes: Iterable[Cell], venom: int, by: str = "") -> list[Cell]:
    critters, foes = Critters.of(world), list(foes)
    for cell in foes:
        if critter := critters.at.get(cell):
            doses = with_dose(critter.doses, by, venom)
            critters.at[cell] = critter._replace(venom=critter.venom + venom, doses=doses)
        elif cell in _open_parts(world):
            mind = fighter_of(world)
            mind.venom, mind.doses = mind.venom + venom, with_dose(mind.doses, by, venom)
        world.tell(Poisoned(PLAYER, cell, venom, by))
        cue(world, Cue.VENOM, cell, by)
    return foes


def poisoned(world: World) -> int:
    """How many foes have venom in them."""
    critters = sum(critter.venom > 0 for critter in Critters.of(world).at.values())
    return critters + 1 if boss_of(world) and fighter_of(world).venom else critters


def let_venom_work(world: World) -> None:
    """At each beat, hurt each foe by its venom. A boss throws off a part of it each time."""
    settings = settings_of(world)
    if world.tick % settings.venom_beat:
        return
    for cell, critter in list(Critters.of(world).at.items()):
        if critter.venom:
            _hurt(world, cell, critter.venom, list(critter.doses)[-1], critter.doses)
    if (boss := boss_of(world)) and (mind := fighter_of(world)).venom:
        _hurt(world, boss.snake.head, mind.venom, list(mind.doses)[-1], mind.doses)
        share = settings.boss_venom_share
        mind.venom = mind.venom * (share - 1) // share
        mind.doses = {name: dose * (share - 1) / share for name, dose in mind.doses.items()}


def daze(world: World, foes: Iterable[Cell], ticks: int, by: str) -> None:
    critters = Critters.of(world)
    for cell in foes:
        if critter := critters.at.get(cell):
            critters.at[cell] = critter._replace(wakes_at=world.tick + ticks)
        elif cell in _open_parts(world):
            fighter_of(world).daze(world)
            if not fighter_of(world).is_dazed(world):  # It is still alert from the last time.
                continue
        world.tell(Dazed(PLAYER, cell, by))


def bolts(start: Cell, foes: Iterable[Cell]) -> list[Cell]:
    """The cells on straight lines from a cell to some others, on which to show a shot."""
    return [cell for foe in foes for cell in cells.line(start, foe)]
