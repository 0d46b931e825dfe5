"""Play on the spot: the snake is put back before each move, so that distances stay as staged."""

from snake_tui.descent.second import combat, critters, food
from snake_tui.descent.second.critters import Critters
from snake_tui.descent.second.power import Power
from snake_tui.descent.second.species import Species
from snake_tui.engine import AppleKind
from tests.descent.second.staging import lay, play

COLUMN = [(3, y) for y in range(5, 19)]  # The snake before a move, heading up.
HEAD, SEAT, TAIL = (3, 4), (3, 6), (3, 17)  # After the move. The first card rides in the seat.
START = COLUMN[0]  # The head before the move, which is where an action is made.
AFAR = (9, 9)  # Where things happen that the head has no part in.
TOUGH = 9999  # The health of a foe that outlasts any test.
NEVER = 9999  # The tick on which a sleeping foe wakes.


def set_length(room, length):
    player = room.world.contestants[0]
    lay(player, COLUMN[:length], room.world)
    player.owed = max(0, length - len(COLUMN))


def step(room, moves="."):
    """Make these moves, and give their events."""
    events = []
    for letter in moves:
        set_length(room, room.length)
        events += play(room, letter)
    return events


def wait(room, ticks):
    return step(room, "." * ticks)


def put_foes(room, places, species=Species.POT, health=TOUGH, wakes_at=NEVER):
    for cell in places:
        Critters.of(room.world).at[cell] = critters.Critter(species, health, wakes_at)


def foes(room):
    return Critters.of(room.world).at


def apples(room, kind):
    return [cell for cell, apple in room.world.apples.items() if apple.kind is kind]


def first_factor(room):
    """The points of the latest score, before the multiplier and the chain."""
    return room.tally.latest.points


def added_multiplier(room):
    return room.multiplier - room.settings.multiplier(room.length)


# Each of these takes one move.


def eat(room, kind=AppleKind.GROWTH):
    food.put(room.world, kind, [HEAD])
    return step(room)


def eat_gold(room):
    return eat(room, AppleKind.GOLDEN)


def eat_poison(room):
    return eat(room, AppleKind.POISON)


def eat_afar(room, kind=AppleKind.GROWTH):
    food.put(room.world, kind, [AFAR])
    food.eat(room.world, AFAR)
    return step(room)


def eat_gold_afar(room):
    return eat_afar(room, AppleKind.GOLDEN)


def run_into(room, species=Species.BEETLE):
    put_foes(room, [HEAD], species)
    return step(room)


def crash(room):
    events = run_into(room, Species.PATROL)
    foes(room).pop(HEAD, None)
    return events


def beat_afar(room):
    put_foes(room, [AFAR], Species.BEETLE)
    combat.hit(room.world, [AFAR], TOUGH)
    return step(room)


def act(room):
    """Use the action, without the wait for it."""
    Power.of(room.world).ready_at = 0
    return step(room, "A")


def be_gnawed(room, cell=(4, 12), venom=0):
    """Let a beetle beside the body have one turn, which takes a few moves."""
    beat = room.settings.beetle_beat
    events = wait(room, beat - 1 - room.tick % beat)
    foes(room)[cell] = critters.Critter(Species.BEETLE, TOUGH, wakes_at=0, venom=venom)
    events += step(room)
    del foes(room)[cell]
    return events
