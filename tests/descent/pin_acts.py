"""What must act in a pinned Descent, and what has.

A charm has acted in a room if the room, replayed from its door with that charm changed, has
another `outcome`. A card is changed by adding 1 to its number, and any other charm by idling it.
"""

from typing import NamedTuple

from snake_tui.descent.events import Cleared, Lost, Roared, Used
from snake_tui.engine import Status
from snake_tui.engine.events import Fate
from snake_tui.engine.game import Action
from tests.descent import pin_source as source
from tests.descent.pins import outcome

LONG_PHASE = 100  # Ticks, in which any boss attacks twice.
LOSSES = (
    *(Fate.WALL, Fate.SELF, Fate.BODY, Fate.PATROL),
    *(Fate.BURNED, Fate.GNAWED, Fate.POISON, Fate.STARVED),
)


class Act(NamedTuple):
    """Something that must happen. A card or a rule that is retuned is another `subject`."""

    words: str
    subject: object = None


WIN, DEATH = Act("a win"), Act("a death")
ENDLESS_BOSS = Act("a boss beaten past the last floor")
REROLLS = Act("two rerolls of one offer")
GIVING_UP = Act("giving up a card")
TWO_CARDS = Act("two cards from one shop")
FUSION = Act("a fusion of two cards")
FIXED_STOCK = Act("two cards from a shop with a fixed stock")


def card_act(card, level):
    return Act(f"the card {card.name} at level {level}", card)


def rule_acts():
    """The act of each bonus, elite rule, curse and depth rule."""
    return {rule: Act(f"the {sort} {rule.name}", rule) for sort, rule in source.all_rules()}


def action_act(snake):
    return Act(f"the action of the snake {snake.name}", snake)


def clear_act(kind):
    return Act(f"a clear of the room {kind.title}", kind)


def exit_act(label):
    return Act(f"the reward of the exit {label.title}")


def phase_act(boss, phase):
    return Act(f"{LONG_PHASE} ticks of the boss {boss.name} in phase {phase}", boss)


def victory_act(boss):
    return Act(f"the end of the boss {boss.name}", boss)


def loss_act(fate):
    return Act(f"a loss of segments by {fate}")


def all_acts():
    edition = source.edition()
    bosses = [boss for floor in edition.floors for boss in floor.bosses]
    return {
        *(
            card_act(card, level)
            for card in edition.cards
            for level in range(1, card.top_level() + 1)
        ),
        *rule_acts().values(),
        *map(action_act, edition.snakes),
        *map(clear_act, edition.rooms),
        *map(exit_act, source.all_labels()),
        *(phase_act(boss, phase) for boss in bosses for phase in range(1, boss.phases + 1)),
        *map(victory_act, bosses),
        *map(loss_act, LOSSES),
        *(WIN, DEATH, ENDLESS_BOSS, REROLLS, GIVING_UP, TWO_CARDS, FUSION, FIXED_STOCK),
    }


def missing_from(rooms):
    """The acts that none of these played rooms has."""
    missing = all_acts()
    # A run is cut after an act, so its late rooms are the quickest to give a proof.
    for played in sorted(rooms, key=lambda played: -played.room.stage):
        missing -= acts_in(played, missing).keys()
    return missing


def acts_in(played, wanted):
    """Those of the wanted acts that a played room has, with the moves that each takes to show."""
    found = {}
    for act, moves in (*_charms(played, wanted), *_events(played), *_choices(played)):
        if act in wanted:
            found.setdefault(act, moves)
    return found


def _charms(played, wanted):
    room, acts = played.room, rule_acts()
    changed_rooms = {
        act: source.with_other_number(room, card)
        for card, level in played.cards_at_door.items()
        if (act := card_act(card, level)) in wanted
    }
    for rule in source.rules_in(room):
        if acts.get(rule) in wanted:
            changed_rooms[acts[rule]] = source.without_rule(room, rule)
    for act, changed in changed_rooms.items():
        if moves := moves_to_differ(played, changed):
            yield act, moves


def moves_to_differ(played, other):
    """After how many of a room's moves another room has another outcome. `None` if it never has."""
    for count, (move, expected) in enumerate(zip(played.moves, played.outcomes, strict=True), 1):
        other.make(move)
        if outcome(other) != expected:
            return count
    return None


def _events(played):
    room, phase, long_at = played.room, 0, None
    for count, events in enumerate(played.events, 1):
        for event in events:
            if isinstance(event, Used):
                yield action_act(room.breed), count
            elif isinstance(event, Lost):
                yield loss_act(event.fate), count
            elif isinstance(event, Roared):
                phase, long_at = event.phase, count + LONG_PHASE
            elif isinstance(event, Cleared):
                long_at = None
                yield from ((act, count) for act in _acts_of_a_clear(room))
        if count == long_at:
            yield phase_act(source.boss_in(room), phase), count
    if room.status is Status.DEAD:
        yield DEATH, len(played.moves)


def _acts_of_a_clear(room):
    if not room.boss:
        yield clear_act(room.kind)
        return
    yield victory_act(source.boss_in(room))
    if room.stage > room.edition.room_count:
        yield ENDLESS_BOSS
    if room.is_won:
        yield WIN


def _choices(played):
    room, moves = played.room, len(played.moves)
    if room.status is not Status.WON or room.is_won:
        return
    label = room.exit_taken.label
    if room.taken or source.is_rest(label):
        yield exit_act(label), moves
    if len(room.taken) > 1:
        yield TWO_CARDS if room.edition.offers.restocks else FIXED_STOCK, moves
    if room.taken and len(room.cards) - len(room.slots) > source.fused_at_the_door(room):
        yield FUSION, moves
    if played.has_waited_for_a_slot:
        yield GIVING_UP, moves
    if _rerolls(played) > 1:
        yield REROLLS, moves


def _rerolls(played):
    """How often the action key has changed the offer."""
    at_the_offer = range(played.room.tick, len(played.moves))
    return sum(
        played.moves[index] is Action.KEY and played.outcomes[index] != played.outcomes[index - 1]
        for index in at_the_offer
    )
